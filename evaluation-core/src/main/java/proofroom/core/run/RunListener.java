package proofroom.core.run;

import java.util.List;
import proofroom.core.model.Result;
import proofroom.core.model.Run;

/** Hears how a run is going. */
public interface RunListener {
    RunListener NONE = new RunListener() {};

    /** So many saved outputs have been found to be those of the latest run. */
    default void compared(int done, int total) {}

    /** The run is in the store, and its evaluation has begun. */
    default void started(Run run) {}

    /** More results have been saved. Called a few times a second, on the thread that started the run. */
    default void saved(Run run, List<Result> results, int done) {}

    /** A line that the project's own code printed. Called from any thread. */
    default void logged(String line) {}
}
