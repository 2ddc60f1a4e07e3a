package proofroom.core.evaluator.ocr;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one required phrase.
 *
 * @param read the phrase or its near miss as the picture has it; null where nothing comes close
 * @param inside the longer word or number, where the phrase was found only as a part of one
 */
public record Phrase(
        String expected,
        boolean found,
        @Nullable String read,
        @Nullable Difference nearMiss,
        @Nullable String inside) {
    /** Whether it was found, and not just as a part of something longer. */
    public boolean foundWhole() {
        return found && inside == null;
    }

    /** Both texts, with the letters that the other lacks marked. */
    public record Difference(List<Piece> expected, List<Piece> read) {}

    public record Piece(String text, boolean differs) {}
}
