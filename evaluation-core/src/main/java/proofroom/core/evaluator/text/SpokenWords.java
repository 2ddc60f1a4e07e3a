package proofroom.core.evaluator.text;

import static proofroom.core.evaluator.text.Scripts.IN_WORD;
import static proofroom.core.evaluator.text.Scripts.UNSPACED;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A transcript's words without their case, and without the punctuation that makes no difference to what is said. */
final class SpokenWords {
    /** NFKC would run the digits of 2½ or 10² together. */
    private static final Pattern BEFORE_FRACTION_OR_POWER = Pattern.compile("(?U)(?<=\\d)(?=\\p{No})");

    /** With groups of two as well, as India writes 1,00,000. */
    private static final Pattern GROUPED_NUMBER = Pattern.compile(
            "(?U)(?<![\\d.]|\\d,)(?!0)\\d{1,3}(?:[,'٬]\\d{2,3}(?=[,'٬]\\d{3}|,\\d\\d,))*+[,'٬]\\d{3}(?!\\d)");

    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?U)(?<=\\d)[,٫](?=\\d)");
    private static final Pattern SPACE_BEFORE_PERCENT = Pattern.compile("(?U)(?<=\\d)\\s+(?=[%‰٪])");

    /** Stands for the hyphen of a compound until its parts are separated. Folding leaves no other. */
    private static final String HYPHEN = "\u2010";

    /** The first group that fits says what becomes of a mark. One that fits none separates words. */
    private static final Pattern MARK = Pattern.compile(
            """
            (?<spoken> [%‰٪&@\\#]
                     | (?<=\\d) [.:/] (?=\\d)                          # 2.5, 3:30, 1/2
                     | (?<!IN_WORD|[-.%)]) - (?=\\p{Sc}?\\.?\\d)       # -5
                     | (?<!IN_WORD|[.)]) \\. (?=\\d) )                 # .5
            | (?<hyphen> (?<=[\\p{L}\\p{M}]) - (?=IN_WORD) | (?<=\\d) - (?=\\p{L}) )
            | (?<silent> (?<=[\\p{L}\\p{M}]) [.'"׳״] (?=\\p{L})        # don't, U.S.
                       | (?<=\\d) ' (?=\\p{L})                         # 1990's
                       | (?<=UNSPACED) \\p{P} | \\p{P} (?=UNSPACED) )
            | \\p{P}
            """.replace("IN_WORD", IN_WORD).replace("UNSPACED", UNSPACED),
            Pattern.COMMENTS | Pattern.UNICODE_CHARACTER_CLASS);

    private static final Pattern WORD = Pattern.compile("(?U)\\S+");

    private SpokenWords() {}

    /** The parts of a hyphenated compound are words. */
    static List<String> of(String text) {
        return parts(compounds(text).stream());
    }

    /** The same, but a word that differs from one of the reference only by hyphens is spelt as it is there. */
    static List<String> speltAs(String reference, String text) {
        Map<String, String> spellings = new HashMap<>();
        for (String word : compounds(reference)) {
            spellings.put(word, word);
            spellings.putIfAbsent(word.replace(HYPHEN, ""), word);
        }
        return parts(compounds(text).stream()
                .map(word -> spellings.getOrDefault(word, spellings.getOrDefault(word.replace(HYPHEN, ""), word))));
    }

    /** What white space separates, with nothing changed. */
    static List<String> asWritten(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    private static List<String> parts(Stream<String> compounds) {
        return compounds.flatMap(word -> Stream.of(word.split(HYPHEN))).toList();
    }

    private static List<String> compounds(String text) {
        // A long dash is never a minus sign or a hyphen.
        String form = BEFORE_FRACTION_OR_POWER.matcher(text).replaceAll(" ").replace("—", "--");
        form = Folding.asTyped(form).replace('⁄', '/');
        form = GROUPED_NUMBER.matcher(form).replaceAll(number -> number.group().replaceAll("\\p{P}", ""));
        form = DECIMAL_COMMA.matcher(form).replaceAll(".");
        form = SPACE_BEFORE_PERCENT.matcher(form).replaceAll("");
        return asWritten(MARK.matcher(form).replaceAll(SpokenWords::inPlaceOf));
    }

    private static String inPlaceOf(MatchResult mark) {
        if (mark.group(1) != null) {
            return mark.group();
        }
        if (mark.group(2) != null) {
            return HYPHEN;
        }
        return mark.group(3) != null ? "" : " ";
    }
}
