package proofroom.core.evaluator.ocr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Message;

/** How much of the required text a picture must show, and how much else it may. */
record Requirement(double minCoverage, @Nullable Integer maxExtraCharacters) {
    private static final int QUOTED_CHARACTERS = 60;

    boolean metBy(Coverage coverage) {
        return coverage.wholeShare() >= minCoverage && !tooMuchExtra(coverage);
    }

    private boolean tooMuchExtra(Coverage coverage) {
        return maxExtraCharacters != null && coverage.extraCharacters() > maxExtraCharacters;
    }

    Message explain(Coverage coverage) {
        List<Phrase> phrases = coverage.phrases();
        List<Message> sentences = new ArrayList<>();
        if (phrases.size() > 1) {
            sentences.add(Message.of("Found %d of %d phrases.", coverage.found(), phrases.size()));
        } else if (phrases.get(0).foundWhole()) {
            sentences.add(Message.of("Found %s.", quoted(phrases.get(0).expected())));
        }
        phrases.stream()
                .filter(phrase -> !phrase.foundWhole())
                .map(Requirement::missed)
                .forEach(sentences::add);
        if (coverage.extraCharacters() > 0) {
            String extra = quoted(String.join(" ", coverage.extraText()));
            sentences.add(
                    tooMuchExtra(coverage)
                            ? Message.of(
                                    "Extra text: %s (length %d, over the limit of %d).",
                                    extra, coverage.extraCharacters(), maxExtraCharacters)
                            : Message.of("Extra text: %s.", extra));
        }
        return Message.join(" ", sentences);
    }

    private static Message missed(Phrase phrase) {
        String expected = quoted(phrase.expected());
        String inside = phrase.inside();
        if (inside != null) {
            return Message.of("%s is only inside %s.", expected, quoted(inside));
        }
        String read = phrase.read();
        return read == null
                ? Message.of("%s was not found.", expected)
                : Message.of("%s reads %s.", expected, quoted(read));
    }

    private static String quoted(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= QUOTED_CHARACTERS;
        return "“" + (fits ? text : text.substring(0, text.offsetByCodePoints(0, QUOTED_CHARACTERS)) + "…") + "”";
    }
}
