package proofroom.core.evaluator;

import java.util.List;
import proofroom.core.model.Verdict;

/** An evaluator at work, for the length of one evaluation. Several threads call it at once. */
public interface Session extends AutoCloseable {
    /**
     * Judges one item. A {@code SetupException} or {@code MediaChangedException} stops the run, broken media fails the
     * item, and any other exception leaves its verdict missing. Missing verdicts are never cached.
     */
    Verdict evaluate(Subject subject) throws InterruptedException;

    /** Whether the version and the item's digest, with {@link #alsoDependsOn}, settle the verdict. */
    default boolean cacheable() {
        return true;
    }

    /** What else belongs in this item's cache key, such as its reference's digest. */
    default List<String> alsoDependsOn(Subject subject) throws InterruptedException {
        return List.of();
    }

    /** Whether a cached verdict may be used, by what its evidence shows. One that may not is made again, and replaced. */
    default boolean stillHolds(Subject subject, Verdict cached) {
        return true;
    }

    /** How many items it may be given at once. Work that waits on a server can take more than there are cores. */
    default int concurrency() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Ends child processes and frees native memory. No call to {@link #evaluate} is still running. */
    @Override
    default void close() {}
}
