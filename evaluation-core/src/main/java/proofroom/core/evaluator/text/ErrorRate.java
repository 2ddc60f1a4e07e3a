package proofroom.core.evaluator.text;

import static java.util.stream.Collectors.joining;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import proofroom.core.evaluator.text.Edit.Kind;
import proofroom.core.model.Message;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.ValueType;
import proofroom.core.textfile.Names;

/** Judges a text by its word or character error rate against a reference. */
record ErrorRate(Unit unit, boolean normalize, double maxRate) {
    private static final Pattern UNSPACED_WORDS = Pattern.compile(Scripts.UNSPACED + "{2}");

    /** A space between two digits stays, or 3-5 would equal 35. */
    private static final Pattern DROPPED_SPACE = Pattern.compile("(?U)(?<!\\d) | (?!\\d)");

    enum Unit {
        WORD,
        CHARACTER
    }

    static final Setting<Unit> UNIT = Setting.of(
                    "unit",
                    ValueType.choice(
                            Unit.class, Map.of(Unit.WORD, Message.of("Word"), Unit.CHARACTER, Message.of("Character"))),
                    Message.of("Count errors by"))
            .orElse(Unit.WORD)
            .help(Message.of("Characters suit Korean, Japanese and Chinese."));
    static final Setting<Double> MAX_ERROR_RATE = Setting.of(
                    "max_error_rate", ValueType.numberFrom(0), Message.of("Highest error rate"))
            .orElse(0.0)
            .help(Message.of("Errors over the reference's length, so 0.1 is one in ten."));
    static final Setting<Boolean> NORMALIZE = Setting.of(
                    "normalize", ValueType.flag(), Message.of("Ignore case and punctuation"))
            .orElse(true);

    static ErrorRate read(Settings settings) {
        return new ErrorRate(settings.get(UNIT), settings.get(NORMALIZE), settings.get(MAX_ERROR_RATE));
    }

    Verdict judge(String reference, String text) {
        List<String> expected = normalize ? tokens(SpokenWords.of(reference)) : tokensAsWritten(reference);
        List<String> found = normalize ? tokens(SpokenWords.speltAs(reference, text)) : tokensAsWritten(text);
        List<Edit> edits = Alignment.of(expected, found);
        var counts = new ErrorCounts(
                unit,
                edits.size() - count(edits, Kind.MATCH),
                expected.size(),
                count(edits, Kind.SUBSTITUTION),
                count(edits, Kind.DELETION),
                count(edits, Kind.INSERTION),
                text,
                joined(edits));
        Message length = unit == Unit.WORD
                ? Message.of("%d {word|words}", expected.size())
                : Message.of("%d {character|characters}", expected.size());
        Message reason = Message.of(
                "%d {error|errors} in %s: a rate of %s, where %s is allowed.",
                counts.errors(), length, percent(counts.rate()), percent(maxRate));
        if (unit == Unit.WORD
                && counts.errors() > 0
                && UNSPACED_WORDS.matcher(reference).find()) {
            reason = reason.then(
                    Message.of(
                            "The reference's script has no spaces between words, so a whole phrase counts as one. Set `unit: character`."));
        }
        return counts.attachedTo(Verdict.of(counts.rate() <= maxRate, reason));
    }

    private List<String> tokens(List<String> words) {
        return unit == Unit.WORD
                ? words
                : characters(DROPPED_SPACE.matcher(String.join(" ", words)).replaceAll(""));
    }

    private List<String> tokensAsWritten(String text) {
        String form = Names.composed(text);
        return unit == Unit.WORD ? SpokenWords.asWritten(form) : characters(form.strip());
    }

    private static List<String> characters(String text) {
        return text.codePoints().mapToObj(Character::toString).toList();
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

    private static int count(List<Edit> edits, Kind kind) {
        return (int) edits.stream().filter(edit -> edit.kind() == kind).count();
    }

    private static String percent(double share) {
        return new DecimalFormat("0.##%", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(share);
    }
}
