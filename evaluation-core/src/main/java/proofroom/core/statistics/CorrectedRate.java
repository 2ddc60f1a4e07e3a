package proofroom.core.statistics;

import java.util.Arrays;
import java.util.Optional;

/**
 * A judge's pass rate, moved by how far the judge is from people on items that both have seen.
 *
 * @param shift the mean of (person − judge) over those items
 * @param labels how many they are
 */
public record CorrectedRate(double value, Interval interval, double shift, int labels) {
    /**
     * The rate and the shift are each uncertain, and their distances to a bound add as independent errors do.
     *
     * @param humanMinusJudge −1, 0 or 1 for each labelled item
     * @return empty where the judge scored nothing, or nothing is labelled
     */
    public static Optional<CorrectedRate> of(Rate judged, double[] humanMinusJudge) {
        Double rate = judged.value();
        if (rate == null || humanMinusJudge.length == 0) {
            return Optional.empty();
        }
        double shift = Arrays.stream(humanMinusJudge).sum() / humanMinusJudge.length;
        Interval ofShift = Interval.ofDifferences(humanMinusJudge);
        double value = rate + shift;
        double below = Math.hypot(rate - judged.interval().low(), shift - ofShift.low());
        double above = Math.hypot(judged.interval().high() - rate, ofShift.high() - shift);
        Interval interval = new Interval(clipped(value - below), clipped(value + above));
        return Optional.of(new CorrectedRate(clipped(value), interval, shift, humanMinusJudge.length));
    }

    private static double clipped(double share) {
        return Math.max(0, Math.min(1, share));
    }
}
