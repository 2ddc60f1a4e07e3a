package proofroom.core.snapshot;

import java.util.Optional;
import proofroom.core.model.Message;
import proofroom.core.statistics.Estimate;

/**
 * A judge's rate on one run, corrected by people's labels.
 *
 * @param ownSample whether the labels were drawn from this run. If not, they are those that validated the judge, which
 *     assumes that it errs alike here
 */
public record Correction(Estimate rate, int labels, boolean ownSample) {

    public static final Message THIS_RUN = Message.of("this run");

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
    public Message basis() {
        return basis(labels, ownSample, THIS_RUN);
    }

    /** @param run what to call it */
    public static Message basis(int labels, boolean ownSample, Message run) {
        return ownSample
                ? Message.of("%s labels from %s's own sample", labels, run)
                : Message.of("%s labels that validated the judge, assuming that it errs alike on %s", labels, run);
    }
}
