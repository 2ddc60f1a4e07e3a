package proofroom.core.decision;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.label.Correction;
import proofroom.core.project.ReleaseRule;
import proofroom.core.run.Summary;
import proofroom.core.statistics.CorrectedRate;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.Mean;
import proofroom.core.statistics.Outlook;
import proofroom.core.statistics.PairedDifference;
import proofroom.core.statistics.Rate;
import proofroom.core.statistics.Tally;

/** Holds one rule against its figures, taking every verdict at its word. */
record RuleCheck(ReleaseRule rule, Bar bar) {
    /** Student's interval misses rare disasters, so a mean needs this many cases. */
    private static final int FEWEST_FOR_MEAN = 100;

    RuleCheck(ReleaseRule rule) {
        this(rule, Bar.of(rule));
    }

    Ruling rate(List<Tally> cases) {
        Rate rate = Rate.of(cases);
        Outcome outcome = bar.outcome(rate.interval());
        return ruling(
                outcome,
                "%s The interval, %s, %s."
                        .formatted(
                                counts(rate),
                                Numbers.percents(rate.interval()),
                                against(outcome, Numbers.percent(rule.limit()))),
                rate.items().missing(),
                Outlook.ofRate(cases));
    }

    Ruling correctedRate(List<Tally> cases, Correction correction) {
        Rate judged = Rate.of(cases);
        CorrectedRate corrected = correction.rate();
        Outcome outcome = bar.outcome(corrected.interval());
        String reason = "By the judge, %s Corrected with %s, the rate is %s. Its interval, %s, %s."
                .formatted(
                        counts(judged),
                        correction.basis(),
                        Numbers.percent(corrected.value()),
                        Numbers.percents(corrected.interval()),
                        against(outcome, Numbers.percent(rule.limit())));
        Outlook ofCases = Outlook.ofRate(cases);
        Ruling ruling = ruling(
                outcome, reason, judged.items().missing(), more -> corrected.after(judged, ofCases.with(more), 0));
        if (outcome != Outcome.INSUFFICIENT_EVIDENCE) {
            return ruling;
        }
        Integer labels = bar.needed(more -> corrected.after(judged, judged.interval(), more));
        if (labels != null && corrected.labels() + labels <= judged.cases()) {
            return new Ruling(
                    rule,
                    outcome,
                    reason,
                    "Draw a sample of this run and label about " + labels + " more.",
                    ruling.moreCases(),
                    labels);
        }
        Integer both = bar.needed(more -> corrected.after(judged, ofCases.with(more), more));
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

    Ruling failures(Tally items) {
        Outcome outcome = bar.outcome(new Interval(items.fail(), items.fail() + items.missing()));
        String reason = "%d of %d failed%s; the most allowed is %d."
                .formatted(items.fail(), items.applicable(), missing(items.missing()), (int) rule.limit());
        return ruling(outcome, reason, items.missing(), null);
    }

    Ruling mean(Summary summary) {
        Mean mean = summary.mean();
        int missing = summary.rate().items().missing();
        if (mean == null) {
            return unsettled(
                    "No item has a score.",
                    missing > 0 ? fillIn(missing) : "Use `min_rate`, or an evaluator that gives scores.",
                    null);
        }
        Interval interval = mean.interval();
        String figure = "The mean of %s is %s".formatted(Numbers.count(mean.cases(), "case"), Numbers.mean(mean));
        int lacking = FEWEST_FOR_MEAN - mean.cases();
        if (lacking > 0) {
            Integer more =
                    interval == null ? Integer.valueOf(lacking) : bar.needed(Outlook.ofMean(mean.cases(), interval));
            more = more == null ? null : Math.max(more, lacking);
            return unsettled(
                    figure + ", and a rule on a mean needs " + FEWEST_FOR_MEAN + " cases.",
                    nextStep(missing, more),
                    more);
        }
        if (interval == null) {
            return unsettled(
                    figure + ". It has no interval, because scores are missing or all the same.",
                    missing > 0 ? fillIn(missing) : "Use `min_rate` or `max_failures` for this criterion.",
                    null);
        }
        Outcome outcome = bar.outcome(interval);
        return ruling(
                outcome,
                "%s. The interval %s.".formatted(figure, against(outcome, Numbers.number(rule.limit()))),
                missing,
                Outlook.ofMean(mean.cases(), interval));
    }

    Ruling difference(List<PairedDifference.Pair> pairs) {
        PairedDifference difference = PairedDifference.of(pairs);
        Outcome outcome = bar.outcome(difference.interval());
        String reason = "Of %s shared with the baseline, %d improved and %d regressed%s. The change, %s points, %s."
                .formatted(
                        Numbers.count(difference.pairs(), "case"),
                        difference.improved(),
                        difference.regressed(),
                        missing(difference.incomplete()),
                        Numbers.points(difference.interval()),
                        against(outcome, rule.limit() == 0 ? "0" : Numbers.points(-rule.limit())));
        int missing = pairs.stream()
                .mapToInt(pair -> pair.baseline().missing() + pair.candidate().missing())
                .sum();
        return ruling(outcome, reason, missing, PairedDifference.outlook(pairs));
    }

    private Ruling ruling(Outcome outcome, String reason, int missing, @Nullable Outlook outlook) {
        if (outcome == Outcome.INSUFFICIENT_EVIDENCE) {
            Integer more = outlook == null ? null : bar.needed(outlook);
            return unsettled(reason, nextStep(missing, more), more);
        }
        return Ruling.of(
                rule,
                outcome,
                reason,
                outcome == Outcome.PASS ? null : "Look at the failures, mend the system, and run it again.");
    }

    private Ruling unsettled(String reason, String nextStep, @Nullable Integer moreCases) {
        return new Ruling(rule, Outcome.INSUFFICIENT_EVIDENCE, reason, nextStep, moreCases, null);
    }

    private static String nextStep(int missing, @Nullable Integer moreCases) {
        if (moreCases == null) {
            return missing > 0
                    ? fillIn(missing)
                    : "The figure is on the limit, so no number of cases would settle it. Change the system or the rule.";
        }
        String cases = "about " + Numbers.count(moreCases, "more case") + ".";
        return missing > 0 ? fillIn(missing) + " Or add " + cases : "Add " + cases;
    }

    private static String fillIn(int missing) {
        return "Fill in the %s: find the files, resume the run or evaluate it again."
                .formatted(Numbers.count(missing, "missing verdict"));
    }

    private String against(Outcome outcome, String limit) {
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
