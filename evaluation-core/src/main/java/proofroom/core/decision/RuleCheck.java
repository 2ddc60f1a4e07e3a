package proofroom.core.decision;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Sample;
import proofroom.core.project.ReleaseRule;
import proofroom.core.snapshot.CaseScore;
import proofroom.core.snapshot.JudgeEffect;
import proofroom.core.snapshot.Reading;
import proofroom.core.statistics.Estimate;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.Outlook;
import proofroom.core.statistics.PairedDifference;
import proofroom.core.statistics.Rate;
import proofroom.core.statistics.Tally;

/** Holds one rule against its figures. Whether the verdicts behind them may be believed is for {@link Doubts} to say. */
record RuleCheck(ReleaseRule rule, Bar bar) {
    /** Needing over this many times the present cases means that the figure is as good as on the limit. */
    private static final int TOO_MANY_TIMES = 10;

    RuleCheck(ReleaseRule rule) {
        this(rule, Bar.of(rule));
    }

    Ruling rate(Reading reading) {
        List<Tally> cases =
                reading.cases().values().stream().map(CaseScore::tally).toList();
        Rate rate = Rate.of(cases);
        String limit = Numbers.percent(rule.limit());
        Figure figure = new Figure(rate.items().missing(), rate.cases(), Outlook.ofRate(cases));
        return CorrectedFigure.ofRate(reading, cases)
                .map(judged -> corrected(
                        judged,
                        figure,
                        (corrected, outcome) ->
                                "By the judge, %s Corrected with %s, the rate is %s. Its interval, %s, %s."
                                        .formatted(
                                                counts(rate),
                                                judged.basis(),
                                                Numbers.percent(corrected.value()),
                                                Numbers.percents(corrected.interval()),
                                                against(outcome, limit))))
                .orElseGet(() -> plain(
                        rate.interval(),
                        figure,
                        outcome -> "%s The interval, %s, %s."
                                .formatted(counts(rate), Numbers.percents(rate.interval()), against(outcome, limit))));
    }

    Ruling difference(Reading baseline, Reading candidate, List<PairedDifference.Pair> pairs) {
        PairedDifference difference = PairedDifference.of(pairs);
        String limit = rule.limit() == 0 ? "0" : Numbers.points(-rule.limit());
        String counts = "Of %s shared with the baseline, %d improved and %d regressed%s."
                .formatted(
                        Numbers.count(difference.pairs(), "case"),
                        difference.improved(),
                        difference.regressed(),
                        missing(difference.incomplete()));
        Figure figure = new Figure(
                pairs.stream()
                        .mapToInt(pair ->
                                pair.baseline().missing() + pair.candidate().missing())
                        .sum(),
                difference.pairs(),
                PairedDifference.outlook(pairs));
        return CorrectedFigure.ofDifference(baseline, candidate, pairs)
                .map(judged -> corrected(
                        judged,
                        figure,
                        (corrected, outcome) -> "%s That is by the judge. Corrected with %s, the change, %s points, %s."
                                .formatted(
                                        counts,
                                        judged.basis(),
                                        Numbers.points(corrected.interval()),
                                        against(outcome, limit))))
                .orElseGet(() -> plain(
                        difference.interval(),
                        figure,
                        outcome -> "%s The change, %s points, %s."
                                .formatted(counts, Numbers.points(difference.interval()), against(outcome, limit))));
    }

    Ruling failures(Reading reading) {
        Tally items = CaseScore.byCase(reading.rows(), reading::peopleFirst).values().stream()
                .map(CaseScore::tally)
                .reduce(Tally.NONE, Tally::plus);
        Outcome outcome = bar.outcome(new Interval(items.fail(), items.fail() + items.missing()));
        String reason = "%d of %d failed%s; the most allowed is %d."
                .formatted(items.fail(), items.applicable(), missing(items.missing()), (int) rule.limit());
        Ruling ruling = ruling(outcome, reason, items.missing(), 0, null);
        for (JudgeEffect effect : reading.effects()) {
            Rate wrong = effect.judge().validation().agreement().falsePasses();
            ruling = ruling.noting("It can't see failures that the judge `%s` missed, whose false-pass rate is %s (%s)."
                    .formatted(
                            effect.judge().name(), Numbers.percent(wrong.value()), Numbers.percents(wrong.interval())));
        }
        return ruling;
    }

    /** What the next step is worked out from. */
    private record Figure(int missing, int cases, Outlook outlook) {}

    private Ruling plain(Interval interval, Figure figure, Function<Outcome, String> reason) {
        Outcome outcome = bar.outcome(interval);
        return ruling(outcome, reason.apply(outcome), figure.missing(), figure.cases(), figure.outlook());
    }

    private Ruling corrected(CorrectedFigure judged, Figure figure, BiFunction<Estimate, Outcome, String> words) {
        Estimate corrected = judged.corrected();
        Outcome outcome = bar.outcome(corrected.interval());
        String reason = words.apply(corrected, outcome);
        Outlook cases = figure.outlook();
        Ruling ruling = ruling(
                outcome, reason, figure.missing(), figure.cases(), more -> judged.supposing(cases.with(more), 0));
        if (outcome != Outcome.INSUFFICIENT_EVIDENCE) {
            return ruling;
        }
        Integer labels = bar.needed(more -> judged.supposing(judged.judged().interval(), more));
        if (labels != null && labels <= judged.unlabelled()) {
            String step = "Draw a sample of %s and label about %d more%s."
                    .formatted(
                            rule.kind().needsBaseline() ? "both runs" : "this run",
                            labels,
                            rule.kind().needsBaseline() ? " of each" : "");
            return new Ruling(rule, outcome, reason, step, ruling.moreCases(), labels);
        }
        Integer both = bar.needed(more -> judged.supposing(cases.with(more), more));
        return both == null || (ruling.moreCases() != null && ruling.moreCases() <= 2 * both)
                ? ruling
                : new Ruling(
                        rule,
                        outcome,
                        reason,
                        "Add about " + Numbers.count(both, "more case") + ", and label as many.",
                        both,
                        both);
    }

    /** @param outlook null where further cases are not what it lacks */
    Ruling ruling(Outcome outcome, String reason, int missing, int cases, @Nullable Outlook outlook) {
        if (outcome != Outcome.INSUFFICIENT_EVIDENCE) {
            return Ruling.of(
                    rule,
                    outcome,
                    reason,
                    outcome == Outcome.PASS ? null : "Look at the failures, mend the system, and run it again.");
        }
        Integer more = outlook == null ? null : bar.needed(outlook);
        if (outlook == null || more == null || missing > 0) {
            return unsettled(reason, addCases(missing, more), more);
        }
        String about = "about " + Numbers.count(more, "more case");
        boolean failing = bar.outcome(outlook.with(more)) == Outcome.FAIL;
        // A few cases always need many times their number, wherever the figure lies.
        if (more > TOO_MANY_TIMES * Math.max(cases, Sample.DEFAULT_SIZE)) {
            return unsettled(
                    reason,
                    "It is too close to call: it would take %s%s. Change the system or the rule."
                            .formatted(about, failing ? " to confirm a FAIL" : ""),
                    more);
        }
        return unsettled(
                reason,
                failing
                        ? "The figure is on the wrong side, so %s would confirm a FAIL. Mend the system."
                                .formatted(about)
                        : addCases(0, more),
                more);
    }

    Ruling unsettled(String reason, String nextStep, @Nullable Integer moreCases) {
        return new Ruling(rule, Outcome.INSUFFICIENT_EVIDENCE, reason, nextStep, moreCases, null);
    }

    static String addCases(int missing, @Nullable Integer moreCases) {
        if (moreCases == null) {
            return missing > 0
                    ? fillIn(missing)
                    : "The figure is on the limit, so no number of cases would settle it. Change the system or the rule.";
        }
        String cases = "about " + Numbers.count(moreCases, "more case") + ".";
        return missing > 0 ? fillIn(missing) + " Or add " + cases : "Add " + cases;
    }

    static String fillIn(int missing) {
        return "Fill in the %s: find the files, resume the run or evaluate it again."
                .formatted(Numbers.count(missing, "missing verdict"));
    }

    String against(Outcome outcome, String limit) {
        if (outcome == Outcome.INSUFFICIENT_EVIDENCE) {
            return "reaches to both sides of " + limit;
        }
        boolean above = (outcome == Outcome.PASS) != (rule.kind() == ReleaseRule.Kind.MAX_MEAN);
        return (above ? "lies above " : "lies below ") + limit;
    }

    private static String counts(Rate rate) {
        Tally items = rate.items();
        String cases = rate.cases() == items.applicable() ? "" : ", in " + Numbers.count(rate.cases(), "case");
        return "%d of %d passed%s%s.".formatted(items.pass(), items.applicable(), cases, missing(items.missing()));
    }

    private static String missing(int count) {
        return count == 0 ? "" : ", with " + count + " still undecided";
    }
}
