package proofroom.core.snapshot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import proofroom.core.model.Run;

/**
 * What stands between a run's figures and believing them.
 *
 * @param stale what has changed under it; with any of these, it gets no decision
 * @param earlierAnswers people's answers for its outputs that no longer count
 * @param unconfirmedScores by criterion, how many items lack a score only because theirs first met other outputs
 */
public record Concerns(
        Run run, List<Staleness> stale, List<EarlierAnswer> earlierAnswers, Map<String, Integer> unconfirmedScores) {

    /** The one step that puts all that is stale right; empty where nothing is. */
    public Optional<Staleness.Remedy> remedy() {
        return stale.stream().map(one -> one.kind().remedy()).min(Comparator.naturalOrder());
    }

    /** What has changed and the step, in words; empty where nothing has. */
    public Optional<String> refusal() {
        return remedy().map(remedy ->
                stale.stream().map(one -> one.sentence(run)).collect(joining(" ")) + " " + remedy.sentence(run));
    }

    /** All of it in words, for showing beside the figures. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        refusal().filter(words -> run.status() != Run.Status.RUNNING).ifPresent(warnings::add);
        if (!earlierAnswers.isEmpty()) {
            warnings.add(EarlierAnswer.sentence(earlierAnswers) + " " + EarlierAnswer.step(earlierAnswers, run));
        }
        unconfirmedScores.keySet().forEach(criterion -> warnings.add(unconfirmed(criterion) + " " + confirmStep()));
        return warnings;
    }

    public String unconfirmed(String criterion) {
        return "Items whose score for `%s` first met other outputs, and so is missing: %d."
                .formatted(criterion, unconfirmedScores.getOrDefault(criterion, 0));
    }

    public String confirmStep() {
        return "Score these outputs or, if the scores are for them, run `proofroom evaluate %s --confirm-scores`."
                .formatted(run.id());
    }
}
