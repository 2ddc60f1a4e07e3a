package proofroom.core.evaluator.ocr;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How much of the required text a picture must show, and how much else it may. */
record Requirement(double minCoverage, @Nullable Integer maxExtraCharacters) {
    private static final int QUOTED_CHARACTERS = 60;

    boolean metBy(Coverage coverage) {
        return coverage.wholeShare() >= minCoverage && !tooMuchExtra(coverage);
    }

    private boolean tooMuchExtra(Coverage coverage) {
        return maxExtraCharacters != null && coverage.extraCharacters() > maxExtraCharacters;
    }

    String explain(Coverage coverage) {
        List<Phrase> phrases = coverage.phrases();
        var reason = new StringJoiner(" ");
        if (phrases.size() > 1) {
            reason.add("Found " + coverage.found() + " of " + phrases.size() + " phrases.");
        } else if (phrases.get(0).foundWhole()) {
            reason.add("Found " + quoted(phrases.get(0).expected()) + ".");
        }
        phrases.stream()
                .filter(phrase -> !phrase.foundWhole())
                .map(Requirement::missed)
                .forEach(reason::add);
        if (coverage.extraCharacters() > 0) {
            String over = tooMuchExtra(coverage)
                    ? " (length " + coverage.extraCharacters() + ", over the limit of " + maxExtraCharacters + ")"
                    : "";
            reason.add("Extra text: " + quoted(String.join(" ", coverage.extraText())) + over + ".");
        }
        return reason.toString();
    }

    private static String missed(Phrase phrase) {
        String inside = phrase.inside();
        if (inside != null) {
            return quoted(phrase.expected()) + " is only inside " + quoted(inside) + ".";
        }
        String read = phrase.read();
        return quoted(phrase.expected()) + (read == null ? " was not found." : " reads " + quoted(read) + ".");
    }

    private static String quoted(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= QUOTED_CHARACTERS;
        return "“" + (fits ? text : text.substring(0, text.offsetByCodePoints(0, QUOTED_CHARACTERS)) + "…") + "”";
    }
}
