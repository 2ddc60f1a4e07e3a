package proofroom.app.cli;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import proofroom.core.decision.Numbers;
import proofroom.core.model.Criterion;
import proofroom.core.model.Json;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.snapshot.Correction;
import proofroom.core.snapshot.Snapshot;
import proofroom.core.snapshot.Summary;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.Mean;
import proofroom.core.statistics.Rate;
import proofroom.core.statistics.Tally;

/** A run in words. */
final class RunText {
    private static final int MAX_PROBLEMS = 40;

    private RunText() {}

    static String summary(Snapshot snapshot) {
        Run run = snapshot.run();
        StringBuilder text = new StringBuilder("%s · %s · %s · %s%n"
                .formatted(run.system(), run.id(), Json.name(run.status()), Numbers.count(run.size(), "item")));
        Columns table =
                new Columns().row("criterion", "pass", "fail", "missing", "n/a", "rate", "95% interval", "mean score");
        for (Summary summary : snapshot.summaries()) {
            Rate rate = summary.rate();
            Tally tally = rate.items();
            table.row(
                    summary.criterion()
                            + (snapshot.advisory().contains(summary.criterion()) ? " (advisory)" : "")
                            + (summary.modelLabelled() > 0 ? " (model-labelled)" : ""),
                    tally.pass(),
                    tally.fail(),
                    tally.missing(),
                    tally.notApplicable(),
                    rate.value() == null ? "-" : Numbers.percent(rate.value()),
                    rate.cases() == 0
                            ? "-"
                            : Numbers.percent(rate.interval().low()) + " to "
                                    + Numbers.percent(rate.interval().high()),
                    mean(summary));
        }
        text.append(table);
        Optional.ofNullable(snapshot.generationS())
                .ifPresent(seconds -> text.append(String.format(
                        Locale.ROOT,
                        "Generation took %.2f s an item; evaluation, %.2f s in all.%n",
                        seconds,
                        run.evaluation().seconds())));
        if (run.problem() != null) {
            text.append("Stopped: ").append(run.problem()).append('\n');
        }
        Stream.concat(run.evaluation().notes().stream(), snapshot.concerns().warnings().stream())
                .forEach(note -> text.append("Warning: ").append(note).append('\n'));
        return text.toString();
    }

    static String corrected(Map<String, Correction> corrections) {
        StringBuilder text = new StringBuilder();
        corrections.forEach((criterion, correction) -> text.append("%s is %s (%s to %s), corrected with %s.%n"
                .formatted(
                        criterion,
                        Numbers.percent(correction.rate().value()),
                        Numbers.percent(correction.rate().interval().low()),
                        Numbers.percent(correction.rate().interval().high()),
                        correction.basis())));
        return text.toString();
    }

    /** The verdicts that failed or are missing, apart from reviews that are still owed. */
    static String problems(Snapshot snapshot) {
        Columns table = new Columns();
        int count = 0;
        for (Result result : snapshot.results()) {
            for (Criterion criterion : snapshot.run().criteria()) {
                Verdict verdict = result.verdict(criterion.name());
                boolean lacking = verdict.cause() != null && verdict.cause() != Verdict.Cause.UNLABELLED;
                if ((verdict.failed() || lacking) && ++count <= MAX_PROBLEMS) {
                    table.row(result.item().name(), criterion.name(), Json.name(verdict.status()), verdict.reason());
                }
            }
        }
        return count > MAX_PROBLEMS
                ? table + "  and " + (count - MAX_PROBLEMS) + " more; --json lists them all."
                : table.toString();
    }

    private static String mean(Summary summary) {
        Mean mean = summary.mean();
        if (mean == null || !summary.hasTellingMean()) {
            return "";
        }
        Interval interval = mean.interval();
        return String.format(Locale.ROOT, "%.3f", mean.value())
                + (interval == null
                        ? ""
                        : String.format(Locale.ROOT, " (%.3f to %.3f)", interval.low(), interval.high()))
                + (summary.pooledErrorRate() == null
                        ? ""
                        : String.format(Locale.ROOT, ", pooled %.3f", summary.pooledErrorRate()));
    }
}
