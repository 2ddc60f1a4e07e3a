package proofroom.core.textfile;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import proofroom.core.model.Message;

/** Compares names as the people who typed them would. */
public final class Names {
    private static final Pattern EDGE_SPACE = Pattern.compile("^[\\h\\v\\u200B\\uFEFF]+|[\\h\\v\\u200B\\uFEFF]+$");
    private static final int FEW = 4;

    private Names() {}

    /** Without the spaces round it, visible or not, and composed: macOS writes Hangul and accents decomposed. */
    public static String tidy(String name) {
        return composed(EDGE_SPACE.matcher(name).replaceAll(""));
    }

    public static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** The form in which {@code Required Text} and {@code required_text} are the same heading. */
    public static String loose(String name) {
        return tidy(name).toLowerCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }

    /** The candidate that a mistyped name most likely meant, if any is near enough. */
    public static Optional<String> nearest(String typed, Collection<String> candidates) {
        var distance = new DamerauLevenshteinDistance();
        String wanted = loose(typed);
        return candidates.stream()
                .min(Comparator.comparing(candidate -> distance.apply(wanted, loose(candidate))))
                .filter(best -> distance.apply(wanted, loose(best)) <= Math.max(2, wanted.length() / 3));
    }

    /** The first few of any number of names, and how many more there are. */
    public static Message few(Collection<String> names) {
        String first = names.stream().limit(FEW).collect(joining(", "));
        return names.size() <= FEW ? Message.text(first) : Message.of("%s and %d more", first, names.size() - FEW);
    }

    /** A sentence that offers the nearest candidate, or else lists them all. */
    public static Message suggestion(String typed, Collection<String> candidates) {
        return nearest(typed, candidates)
                .map(best -> Message.of("Did you mean `%s`?", best))
                .orElseGet(() -> candidates.isEmpty()
                        ? Message.of("There is none to choose from.")
                        : Message.of("Choose from: %s.", String.join(", ", candidates)));
    }
}
