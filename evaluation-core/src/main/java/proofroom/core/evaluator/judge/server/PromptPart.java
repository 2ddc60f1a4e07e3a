package proofroom.core.evaluator.judge.server;

import java.util.Base64;
import proofroom.core.media.Format;

/** A piece of a message to a model: text, or a picture or sound in base64. */
public sealed interface PromptPart {
    record Text(String text) implements PromptPart {}

    record Media(Format format, String base64) implements PromptPart {}

    static PromptPart text(String text) {
        return new Text(text);
    }

    static PromptPart media(Format format, byte[] bytes) {
        return new Media(format, Base64.getEncoder().encodeToString(bytes));
    }
}
