package proofroom.core.store;

import java.util.List;
import java.util.Map;
import proofroom.core.model.Output;
import proofroom.core.model.Result;

/**
 * What a run has done since it last saved.
 *
 * @param outputs newly recorded, by position
 * @param cached verdicts to remember
 * @param seconds the time that evaluators spent on the results
 */
public record Batch(Map<Integer, Output> outputs, List<Result> results, List<CacheTable.Entry> cached, double seconds) {
    public boolean isEmpty() {
        return outputs.isEmpty() && results.isEmpty() && cached.isEmpty();
    }
}
