package proofroom.core.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.store.Batch;
import proofroom.core.store.CacheTable;

/** Gathers what workers finish, so that one transaction saves many items. */
final class BatchBuilder {
    private Map<Integer, Output> outputs = new TreeMap<>();
    private List<Result> results = new ArrayList<>();
    private List<CacheTable.Entry> cached = new ArrayList<>();
    private long nanos;

    synchronized void recorded(int position, Output output) {
        outputs.put(position, output);
    }

    synchronized void remember(CacheTable.Entry verdict) {
        cached.add(verdict);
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
        cached = new ArrayList<>();
        nanos = 0;
        return batch;
    }
}
