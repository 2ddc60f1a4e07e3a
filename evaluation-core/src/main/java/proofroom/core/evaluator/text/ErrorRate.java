package proofroom.core.evaluator.text;

import static java.util.stream.Collectors.joining;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import proofroom.core.evaluator.text.Edit.Kind;
import proofroom.core.model.Json;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;
import proofroom.core.textfile.Names;

/** Judges a text by its word or character error rate against a reference. */
record ErrorRate(Unit unit, boolean normalize, double maxRate) {
    private static final Pattern PUNCTUATION = Pattern.compile("\\p{P}");
    private static final Pattern WORD = Pattern.compile("(?U)\\S+");

    enum Unit {
        WORD,
        CHARACTER
    }

    static ErrorRate read(Settings settings) {
        return new ErrorRate(
                settings.get("unit").choice(Unit.class).orElse(Unit.WORD),
                settings.get("normalize").flag().orElse(true),
                settings.get("max_error_rate")
                        .number(0, Double.POSITIVE_INFINITY)
                        .orElse(0.0));
    }

    /** Against an empty reference every token is an insertion, and the rate is their number. */
    Verdict judge(String reference, String text) {
        List<String> expected = tokens(reference);
        List<Edit> edits = Alignment.of(expected, tokens(text));
        long errors = edits.size() - count(edits, Kind.MATCH);
        double rate = (double) errors / Math.max(1, expected.size());
        String reason = "%s in %s: a rate of %s, where %s is allowed."
                .formatted(
                        counted(errors, "error"),
                        counted(expected.size(), Json.name(unit)),
                        percent(rate),
                        percent(maxRate));
        return Verdict.of(rate <= maxRate, reason)
                .withScore(rate)
                .with("unit", unit)
                .with("errors", errors)
                .with("reference_length", expected.size())
                .with("substitutions", count(edits, Kind.SUBSTITUTION))
                .with("deletions", count(edits, Kind.DELETION))
                .with("insertions", count(edits, Kind.INSERTION))
                .with("transcript", text)
                .with("alignment", joined(edits));
    }

    private List<String> tokens(String text) {
        String form = normalize ? PUNCTUATION.matcher(Folding.fold(text)).replaceAll("") : Names.composed(text);
        List<String> words =
                WORD.matcher(form).results().map(MatchResult::group).toList();
        if (unit == Unit.WORD) {
            return words;
        }
        String letters = normalize ? String.join("", words) : form.strip();
        return letters.codePoints().mapToObj(Character::toString).toList();
    }

    private List<Edit> joined(List<Edit> edits) {
        String gap = unit == Unit.WORD ? " " : "";
        List<Edit> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= edits.size(); end++) {
            Kind kind = edits.get(start).kind();
            if (end == edits.size() || edits.get(end).kind() != kind) {
                List<Edit> run = edits.subList(start, end);
                runs.add(new Edit(kind, side(run, Edit::expected, gap), side(run, Edit::found, gap)));
                start = end;
            }
        }
        return runs;
    }

    private static String side(List<Edit> run, Function<Edit, String> side, String gap) {
        return run.stream().map(side).filter(token -> !token.isEmpty()).collect(joining(gap));
    }

    private static long count(List<Edit> edits, Kind kind) {
        return edits.stream().filter(edit -> edit.kind() == kind).count();
    }

    private static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String percent(double share) {
        return new DecimalFormat("0.##%", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(share);
    }
}
