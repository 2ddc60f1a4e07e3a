package proofroom.core.statistics;

import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** A two-sided 95% confidence interval. */
public record Interval(double low, double high) {
    static final double TAIL = 0.025;
    static final double Z = NormalDistribution.of(0, 1).inverseSurvivalProbability(TAIL);

    /** Clopper-Pearson's interval for a share. */
    public static Interval ofShare(double successes, double trials) {
        return ofShare(successes, successes, trials);
    }

    /** The same where the number of successes is only known to lie between two values, which may be fractions. */
    public static Interval ofShare(double fewest, double most, double trials) {
        // Sums of shares such as thirds land a rounding error away from the ends.
        double slack = 1e-9;
        double low = fewest < slack
                ? 0
                : BetaDistribution.of(fewest, trials - fewest + 1).inverseCumulativeProbability(TAIL);
        double high = most > trials - slack
                ? 1
                : BetaDistribution.of(most + 1, trials - most).inverseSurvivalProbability(TAIL);
        return new Interval(low, high);
    }
}
