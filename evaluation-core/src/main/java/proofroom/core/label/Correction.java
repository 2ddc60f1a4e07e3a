package proofroom.core.label;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import proofroom.core.model.Label;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.run.Summary;
import proofroom.core.statistics.CorrectedRate;
import proofroom.core.statistics.Rate;

/**
 * A judge's rate on one run, corrected by people's labels.
 *
 * @param ownSample whether the labels were drawn from this run. If not, they are those that validated the judge, which
 *     assumes that it errs alike here
 * @param labelIds the labels that it rests on
 */
public record Correction(CorrectedRate rate, boolean ownSample, List<String> labelIds) {
    /**
     * @param results the run's
     * @return empty where the run has no labelled sample of its own and the judge is not validated
     */
    public static Optional<Correction> of(JudgeValidation validation, Run run, List<Result> results) {
        List<Pairing> decided = validation.pairings().stream()
                .filter(pairing -> pairing.difference().findAny().isPresent())
                .toList();
        List<Pairing> own = drawnFrom(run, results, decided);
        if (own.isEmpty() && !validation.isValidated()) {
            return Optional.empty();
        }
        List<Pairing> used = own.isEmpty() ? decided : own;
        List<String> ids = used.stream()
                .flatMap(pairing -> pairing.answers().labels().stream())
                .map(Label::id)
                .toList();
        Rate judged = Summary.of(validation.criterion().name(), results).rate();
        return CorrectedRate.of(
                        judged,
                        used.stream().flatMapToDouble(Pairing::difference).toArray())
                .map(rate -> new Correction(rate, !own.isEmpty(), ids));
    }

    /** Which labels it used, in words that follow "corrected with". */
    public String basis() {
        return rate.labels()
                + (ownSample
                        ? " labels from this run's own sample"
                        : " labels that validated the judge, assuming that it errs alike on this run");
    }

    /** A sample of another run is this run's too where this run has every one of its items, as a repeated run does. */
    private static List<Pairing> drawnFrom(Run run, List<Result> results, List<Pairing> pairings) {
        Set<String> wanted =
                pairings.stream().map(pairing -> pairing.item().digest()).collect(toSet());
        Set<String> here = results.stream()
                .map(result -> result.item().digest())
                .filter(wanted::contains)
                .collect(toSet());
        Set<String> others = pairings.stream()
                .filter(pairing -> !here.contains(pairing.item().digest()))
                .flatMap(pairing -> pairing.runs().stream())
                .collect(toSet());
        return pairings.stream()
                .filter(pairing -> here.contains(pairing.item().digest()))
                .filter(pairing -> pairing.runs().contains(run.id()) || !others.containsAll(pairing.runs()))
                .toList();
    }
}
