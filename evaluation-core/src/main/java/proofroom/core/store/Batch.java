package proofroom.core.store;

import java.util.List;
import java.util.Map;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;

/**
 * What a run has done since it last saved.
 *
 * @param outputs newly recorded, by position
 * @param cached verdicts to remember, by cache key
 * @param seconds the time that evaluators spent on the results
 */
public record Batch(Map<Integer, Output> outputs, List<Result> results, Map<String, Verdict> cached, double seconds) {
    public boolean isEmpty() {
        return outputs.isEmpty() && results.isEmpty() && cached.isEmpty();
    }
}
