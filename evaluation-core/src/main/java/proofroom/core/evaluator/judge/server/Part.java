package proofroom.core.evaluator.judge.server;

import java.util.Base64;
import proofroom.core.media.Format;

/** A piece of a message to a model: text, or a picture or sound in base64. */
public sealed interface Part {
    record Text(String text) implements Part {}

    record Media(Format format, String base64) implements Part {}

    static Part text(String text) {
        return new Text(text);
    }

    static Part media(Format format, byte[] bytes) {
        return new Media(format, Base64.getEncoder().encodeToString(bytes));
    }
}
