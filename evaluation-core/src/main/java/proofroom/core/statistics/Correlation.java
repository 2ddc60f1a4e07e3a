package proofroom.core.statistics;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.KendallsCorrelation;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.jspecify.annotations.Nullable;

/**
 * How two sets of scores for the same items rise and fall together. A figure is null where it is undefined, as when
 * one side gives every item the same score.
 *
 * @param kendall tau-b
 * @param weightedKappa Cohen's kappa with quadratic weights; only where both sides use one scale
 */
public record Correlation(
        int pairs,
        @Nullable Double spearman,
        @Nullable Double kendall,
        @Nullable Double weightedKappa) {
    public static Correlation of(double[] first, double[] second, boolean sameScale) {
        if (first.length < 2) {
            return new Correlation(first.length, null, null, null);
        }
        return new Correlation(
                first.length,
                defined(new SpearmansCorrelation().correlation(first, second)),
                defined(new KendallsCorrelation().correlation(first, second)),
                sameScale ? defined(weightedKappa(first, second)) : null);
    }

    /** One less the mean squared distance within pairs, over that between any two scores of the two sides. */
    private static double weightedKappa(double[] first, double[] second) {
        int count = first.length;
        double within = IntStream.range(0, count)
                .mapToDouble(i -> Math.pow(first[i] - second[i], 2))
                .sum();
        double squares = DoubleStream.concat(Arrays.stream(first), Arrays.stream(second))
                .map(score -> score * score)
                .sum();
        double between =
                squares - 2 * Arrays.stream(first).sum() * Arrays.stream(second).sum() / count;
        return 1 - within / between;
    }

    private static @Nullable Double defined(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
