package proofroom.core.statistics;

import static java.util.Objects.requireNonNull;

import java.util.Optional;

/**
 * A judge's pass rate, moved by how far the judge is from people on items that both have seen.
 *
 * @param shift the mean of (person − judge) over those items
 * @param labels how many they are
 */
public record CorrectedRate(double value, Interval interval, double shift, int labels, int disagreements) {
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
        Differences errors = Differences.of(humanMinusJudge);
        double shift = errors.sum() / errors.count();
        return Optional.of(new CorrectedRate(
                clipped(rate + shift), interval(rate, judged.interval(), errors), shift, humanMinusJudge.length, (int)
                        errors.squares()));
    }

    /** The interval if the judge's own were another, and further labels went as these did. */
    public Interval after(Rate judged, Interval ofJudged, int moreLabels) {
        Differences errors = new Differences(labels, shift * labels, disagreements);
        return interval(requireNonNull(judged.value()), ofJudged, errors.plus(moreLabels, errors));
    }

    private static Interval interval(double rate, Interval ofRate, Differences errors) {
        double shift = errors.sum() / errors.count();
        Interval ofShift = errors.interval();
        double below = Math.hypot(rate - ofRate.low(), shift - ofShift.low());
        double above = Math.hypot(ofRate.high() - rate, ofShift.high() - shift);
        return new Interval(clipped(rate + shift - below), clipped(rate + shift + above));
    }

    private static double clipped(double share) {
        return Math.max(0, Math.min(1, share));
    }
}
