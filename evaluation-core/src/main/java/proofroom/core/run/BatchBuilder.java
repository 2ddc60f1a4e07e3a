package proofroom.core.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.store.Batch;

/** Gathers what workers finish, so that one transaction saves many items. */
final class BatchBuilder {
    private Map<Integer, Output> outputs = new TreeMap<>();
    private List<Result> results = new ArrayList<>();
    private Map<String, Verdict> cached = new HashMap<>();
    private long nanos;

    synchronized void recorded(int position, Output output) {
        outputs.put(position, output);
    }

    synchronized void remember(String key, Verdict verdict) {
        cached.put(key, verdict);
    }

    synchronized void evaluated(Result result) {
        results.add(result);
    }

    synchronized void spent(long evaluatorNanos) {
        nanos += evaluatorNanos;
    }

    /** Hands over all that has gathered, and starts again. */
    synchronized Batch take() {
        Batch batch = new Batch(outputs, results, cached, nanos / 1e9);
        outputs = new TreeMap<>();
        results = new ArrayList<>();
        cached = new HashMap<>();
        nanos = 0;
        return batch;
    }
}
