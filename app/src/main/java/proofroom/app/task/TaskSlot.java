package proofroom.app.task;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds one task at a time, for work of which only the latest request matters, such as filtering while somebody types. */
public final class TaskSlot {
    private final TaskRunner runner;
    private @Nullable BackgroundTask current;

    TaskSlot(TaskRunner runner) {
        this.runner = runner;
    }

    /** Cancels the task before it. */
    public <T> BackgroundTask run(Callable<T> work, Consumer<T> done) {
        cancel();
        BackgroundTask task = runner.run(work, done);
        current = task;
        return task.onEnd(() -> {
            if (task.equals(current)) {
                current = null;
            }
        });
    }

    /** Runs an action on the JavaFX thread after a pause, unless the slot is cancelled or used again first. */
    public void runAfter(Duration pause, Runnable action) {
        run(
                () -> {
                    Thread.sleep(pause.toMillis());
                    return action;
                },
                Runnable::run);
    }

    public boolean isBusy() {
        return current != null;
    }

    public void cancel() {
        if (current != null) {
            current.cancel();
            current = null;
        }
    }
}
