package proofroom.app.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A task runner with no threads and no window: a test says when work is done, and when its outcome arrives. */
public final class ManualTasks {
    public final List<Throwable> failures = new ArrayList<>();

    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Queue<Runnable> foreground = new ArrayDeque<>();
    private Instant now = Instant.EPOCH;

    public final TaskRunner runner = new TaskRunner(background::add, foreground::add, () -> now, failures::add);

    /** Does the work that is waiting, and leaves its outcomes queued. */
    public void work() {
        drain(background);
    }

    /** Hands over the queued outcomes, and leaves any work that they start waiting. */
    public void deliver() {
        drain(foreground);
    }

    /** Goes on until nothing is left to do, and fails if a task did. */
    public void finish() {
        while (!background.isEmpty() || !foreground.isEmpty()) {
            work();
            deliver();
        }
        assertThat(failures).isEmpty();
    }

    public void pass(Duration time) {
        now = now.plus(time);
    }

    private static void drain(Queue<Runnable> queue) {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
    }
}
