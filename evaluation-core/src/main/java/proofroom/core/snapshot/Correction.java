package proofroom.core.snapshot;

import java.util.Optional;
import proofroom.core.statistics.Estimate;

/**
 * A judge's rate on one run, corrected by people's labels.
 *
 * @param ownSample whether the labels were drawn from this run. If not, they are those that validated the judge, which
 *     assumes that it errs alike here
 */
public record Correction(Estimate rate, int labels, boolean ownSample) {
    /** Empty where the run has no labelled sample of its own and the judge is not validated, or people answered it all. */
    static Optional<Correction> of(Reading reading) {
        Optional<Estimate> judged = Estimate.ofRate(
                reading.cases().values().stream().map(CaseScore::tally).toList());
        return reading.effects().stream()
                .findFirst()
                .flatMap(effect -> judged.map(
                        rate -> new Correction(effect.correct(rate, 0), effect.labels(), effect.hasOwnSample())));
    }

    /** Which labels it used, in words that follow "corrected with". */
    public String basis() {
        return basis(labels, ownSample, "this run");
    }

    /** @param run what to call it */
    public static String basis(int labels, boolean ownSample, String run) {
        return ownSample
                ? labels + " labels from " + run + "'s own sample"
                : labels + " labels that validated the judge, assuming that it errs alike on " + run;
    }
}
