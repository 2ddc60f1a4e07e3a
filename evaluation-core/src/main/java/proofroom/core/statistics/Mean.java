package proofroom.core.statistics;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * A mean of the cases' scores, or of their paired differences.
 *
 * @param interval Student's t; null with few cases, no spread or missing scores, where it would mislead
 */
public record Mean(double value, int cases, @Nullable Interval interval) {
    private static final int FEWEST_CASES = 10;

    /**
     * @param scores one for each case; at least one
     * @param complete whether every applicable item had a score
     */
    public static Mean of(double[] scores, boolean complete) {
        int count = scores.length;
        double mean = Arrays.stream(scores).sum() / count;
        boolean spread = Arrays.stream(scores).anyMatch(score -> score != scores[0]);
        if (count < FEWEST_CASES || !spread || !complete) {
            return new Mean(mean, count, null);
        }
        double variance =
                Arrays.stream(scores).map(s -> (s - mean) * (s - mean)).sum() / (count - 1);
        double margin =
                TDistribution.of(count - 1).inverseSurvivalProbability(Interval.TAIL) * Math.sqrt(variance / count);
        return new Mean(mean, count, new Interval(mean - margin, mean + margin));
    }
}
