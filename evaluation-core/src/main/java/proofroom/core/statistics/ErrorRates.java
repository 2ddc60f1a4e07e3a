package proofroom.core.statistics;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * How a judge errs. Unlike its mean error, these do not depend on how good a run is, so one run's labels can correct
 * another's figures: judged = t · good + f · bad.
 *
 * @param passesGood t, the share of good items that it passes
 * @param passesBad f, the share of bad ones
 */
public record ErrorRates(Estimate passesGood, Estimate passesBad) {
    /** Stands in for t − f where the labels leave open whether the judge tells good from bad at all. */
    private static final double LEAST_SEPARATION = 1e-9;

    /** For a judge whose failures people look at, so that no good item is lost to it. */
    public ErrorRates withFailuresReviewed() {
        return new ErrorRates(Estimate.between(1, 1, 1), passesBad);
    }

    /**
     * Solves for the true share, or for a difference of two. Each bound takes t and f at their least favourable bounds.
     *
     * @param unaffected the part of the figure that passes whatever the judge says
     * @param affected the share of the items on which it turns on the judge
     */
    public Estimate solve(Estimate judged, double unaffected, double affected) {
        DoubleUnaryOperator likeliest =
                figure -> solve(figure, unaffected, affected, passesGood.value(), passesBad.value());
        return new Estimate(
                likeliest.applyAsDouble(judged.value()),
                new Interval(
                        likeliest.applyAsDouble(judged.known().low()),
                        likeliest.applyAsDouble(judged.known().high())),
                new Interval(
                        extremes(judged.interval().low(), unaffected, affected)
                                .min()
                                .orElseThrow(),
                        extremes(judged.interval().high(), unaffected, affected)
                                .max()
                                .orElseThrow()));
    }

    private DoubleStream extremes(double figure, double unaffected, double affected) {
        return ends(passesGood).flatMap(t -> ends(passesBad).map(f -> solve(figure, unaffected, affected, t, f)));
    }

    private static DoubleStream ends(Estimate share) {
        return DoubleStream.of(share.interval().low(), share.interval().high());
    }

    private static double solve(double figure, double unaffected, double affected, double t, double f) {
        return unaffected + (figure - unaffected - f * affected) / Math.max(LEAST_SEPARATION, t - f);
    }
}
