package proofroom.core.statistics;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * A figure that corrections can be added to.
 *
 * @param known where it lies among the items seen, whatever the missing answers are; one point where none is missing
 * @param interval that, widened by the chance of which items were seen
 */
public record Estimate(double value, Interval known, Interval interval) {

    /** A figure with no missing answers behind it. */
    public static Estimate of(double value, Interval interval) {
        return new Estimate(value, new Interval(value, value), interval);
    }

    /** A figure in which chance plays no part. */
    public static Estimate between(double value, double low, double high) {
        return new Estimate(value, new Interval(low, high), new Interval(low, high));
    }

    /** A pass rate; empty where nothing was scored. */
    public static Optional<Estimate> ofRate(Collection<Tally> cases) {
        Rate rate = Rate.of(cases);
        List<Tally> counted =
                cases.stream().filter(tally -> tally.applicable() > 0).toList();
        return Optional.ofNullable(rate.value())
                .map(value ->
                        new Estimate(value, means(counted, Tally::worstShare, Tally::bestShare), rate.interval()));
    }

    /** A paired difference; empty where every pair has a missing item. */
    public static Optional<Estimate> ofDifference(Collection<PairedDifference.Pair> cases) {
        PairedDifference difference = PairedDifference.of(cases);
        List<PairedDifference.Pair> pairs =
                cases.stream().filter(PairedDifference.Pair::applies).toList();
        return Optional.ofNullable(difference.value())
                .map(value -> new Estimate(
                        value,
                        means(pairs, PairedDifference.Pair::worst, PairedDifference.Pair::best),
                        difference.interval()));
    }

    /**
     * The mean of (person − judge) over a random sample.
     *
     * @param cases each between −1 and 1, and a range where the person's answer is unsure; at least one
     * @param more how many further cases to suppose, that go as these did
     */
    public static Estimate ofShift(List<Interval> cases, int more) {
        Differences lows =
                Differences.of(cases.stream().mapToDouble(Interval::low).toArray());
        Differences highs =
                Differences.of(cases.stream().mapToDouble(Interval::high).toArray());
        double value = cases.stream()
                .filter(one -> one.low() == one.high())
                .mapToDouble(Interval::low)
                .average()
                .orElse(0);
        return new Estimate(
                value,
                means(cases, Interval::low, Interval::high),
                new Interval(
                        lows.plus(more, lows).interval().low(),
                        highs.plus(more, highs).interval().high()));
    }

    /** A case's range, from those of its items. */
    public static Interval meanOf(List<Interval> items) {
        return means(items, Interval::low, Interval::high);
    }

    /**
     * What people's answers outside a sample add to its shift. They may have chosen those items, so these are no sample,
     * but the judge's errors are at least that large.
     *
     * @param share of the run that the sample was drawn from
     * @param lowered how far all answers together lower the run's figure, and then how far they raise it
     */
    public static Estimate ofUnsampled(List<Interval> sample, double share, double lowered, double raised) {
        Interval foreseen = means(sample, one -> Math.max(0, -one.low()), one -> Math.max(0, one.high()));
        return ofExcess(lowered - share * foreseen.low(), raised - share * foreseen.high());
    }

    /** Errors that are known beyond those foreseen, down and up. Each moves only the bound on its own side. */
    public static Estimate ofExcess(double down, double up) {
        return between(Math.max(0, up) - Math.max(0, down), -Math.max(0, down), Math.max(0, up));
    }

    /** The shift of a sample that is yet to be labelled, in which people would fail and pass these shares anew. */
    public static Estimate ofExpectedShift(int labels, double failed, double passed) {
        return of(
                passed - failed,
                new Differences(labels, labels * (passed - failed), labels * (passed + failed)).interval());
    }

    /** What is missing may all lean one way, so it adds up. Chance adds as independent errors do. */
    public Estimate plus(Estimate other) {
        double low = known.low() + other.known.low();
        double high = known.high() + other.known.high();
        return new Estimate(
                value + other.value,
                new Interval(low, high),
                new Interval(low - Math.hypot(below(), other.below()), high + Math.hypot(above(), other.above())));
    }

    public Estimate times(double factor) {
        return mapped(number -> number * factor);
    }

    public Estimate within(double least, double most) {
        return mapped(number -> Math.max(least, Math.min(most, number)));
    }

    private Estimate mapped(DoubleUnaryOperator change) {
        return new Estimate(change.applyAsDouble(value), mapped(known, change), mapped(interval, change));
    }

    private static Interval mapped(Interval ends, DoubleUnaryOperator change) {
        double one = change.applyAsDouble(ends.low());
        double other = change.applyAsDouble(ends.high());
        return new Interval(Math.min(one, other), Math.max(one, other));
    }

    private double below() {
        return Math.max(0, known.low() - interval.low());
    }

    private double above() {
        return Math.max(0, interval.high() - known.high());
    }

    private static <T> Interval means(List<T> cases, ToDoubleFunction<T> low, ToDoubleFunction<T> high) {
        return new Interval(
                cases.stream().mapToDouble(low).average().orElseThrow(),
                cases.stream().mapToDouble(high).average().orElseThrow());
    }
}
