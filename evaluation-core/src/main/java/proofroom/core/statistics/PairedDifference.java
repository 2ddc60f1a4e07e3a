package proofroom.core.statistics;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How a candidate's pass rate differs from a baseline's, case by case.
 *
 * @param pairs the cases to which the criterion applies in both runs
 * @param incomplete those of them with a missing item, which widen the interval and count in nothing else
 * @param value the mean of the candidate's pass share less the baseline's; null where every pair is incomplete
 */
public record PairedDifference(
        int pairs,
        int incomplete,
        int improved,
        int regressed,
        @Nullable Double value,
        Interval interval) {
    /** One case's verdicts in both runs. */
    public record Pair(Tally baseline, Tally candidate) {
        public boolean applies() {
            return baseline.applicable() > 0 && candidate.applicable() > 0;
        }

        /** The change in the case's share of passes, where nothing is missing. */
        public OptionalDouble change() {
            return applies() && baseline.missing() + candidate.missing() == 0
                    ? OptionalDouble.of(worst())
                    : OptionalDouble.empty();
        }

        double worst() {
            return candidate.worstShare() - baseline.bestShare();
        }

        double best() {
            return candidate.bestShare() - baseline.worstShare();
        }
    }

    /** Missing items count against the candidate for the lower bound, and for it for the upper. */
    public static PairedDifference of(Collection<Pair> cases) {
        List<Pair> pairs = cases.stream().filter(Pair::applies).toList();
        double[] changes = changes(pairs);
        return new PairedDifference(
                pairs.size(),
                pairs.size() - changes.length,
                (int) Arrays.stream(changes).filter(change -> change > 0).count(),
                (int) Arrays.stream(changes).filter(change -> change < 0).count(),
                changes.length == 0 ? null : Arrays.stream(changes).sum() / changes.length,
                outlook(pairs).with(0));
    }

    /** The interval after further cases that differ as the complete ones do. */
    public static Outlook outlook(Collection<Pair> cases) {
        List<Pair> pairs = cases.stream().filter(Pair::applies).toList();
        Differences worst =
                Differences.of(pairs.stream().mapToDouble(Pair::worst).toArray());
        Differences best = Differences.of(pairs.stream().mapToDouble(Pair::best).toArray());
        Differences seen = Differences.of(changes(pairs));
        return more -> new Interval(
                worst.plus(more, seen).interval().low(),
                best.plus(more, seen).interval().high());
    }

    private static double[] changes(List<Pair> pairs) {
        return pairs.stream().flatMapToDouble(pair -> pair.change().stream()).toArray();
    }
}
