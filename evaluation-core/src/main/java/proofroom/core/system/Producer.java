package proofroom.core.system;

import java.util.List;
import java.util.Optional;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Slot;

/** An open source of outputs, which lasts for one run. Several threads call it at once. */
public interface Producer extends AutoCloseable {
    /** The items that a new run should have, a case's samples together. */
    List<Slot> slots();

    /**
     * The answer for one item. A system's failure is an absent reply; only a {@code SetupException} or a
     * {@code MediaChangedException} is thrown, and stops the run.
     *
     * @param inputs the case's input files, as just recorded
     */
    Reply produce(Slot slot, List<MediaRecord> inputs) throws InterruptedException;

    /** The version that the system gives itself, for a project file that gives none. */
    default Optional<String> version() {
        return Optional.empty();
    }

    /** How many items it may be asked for at once. */
    default int concurrency() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Ends child processes. No call to {@link #produce} is still running. */
    @Override
    default void close() {}
}
