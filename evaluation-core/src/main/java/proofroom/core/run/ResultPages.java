package proofroom.core.run;

import java.util.List;
import java.util.function.Consumer;
import proofroom.core.model.Result;
import proofroom.core.model.Run;

/** A run's results, read a part at a time: with bulky evidence, a whole run may not fit in memory. */
public interface ResultPages {
    int SIZE = 5_000;

    /** From one position up to but not including another. */
    List<Result> read(int from, int to);

    default void forEach(Run run, Consumer<List<Result>> reader) throws InterruptedException {
        for (int from = 0; from < run.size(); from += SIZE) {
            Interruption.check();
            reader.accept(read(from, from + SIZE));
        }
    }
}
