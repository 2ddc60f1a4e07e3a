package proofroom.core.statistics;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A pass rate with its denominator and interval.
 *
 * @param cases how many cases the interval rests on
 * @param value passes over passes and failures; null where nothing was scored
 */
public record Rate(Tally items, int cases, @Nullable Double value, Interval interval) {
    /**
     * Samples of one case are not independent, so each case counts once, with its share of passes. Missing items count
     * as failures for the lower bound and as passes for the upper: a system that crashes on its hard cases must not
     * look better for it.
     */
    public static Rate of(Collection<Tally> cases) {
        Tally items = Tally.NONE;
        int counted = 0;
        double fewest = 0;
        double most = 0;
        for (Tally tally : cases) {
            items = items.plus(tally);
            if (tally.applicable() > 0) {
                counted++;
                fewest += tally.worstShare();
                most += tally.bestShare();
            }
        }
        Double value = items.scored() == 0 ? null : (double) items.pass() / items.scored();
        return new Rate(items, counted, value, Interval.ofShare(fewest, most, counted));
    }
}
