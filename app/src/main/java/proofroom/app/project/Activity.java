package proofroom.app.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One piece of long work. The work reports to it from any thread, and the status bar reads it with each tick. */
public final class Activity {
    /** How far it has come. The total is 0 where that is not known. */
    public record State(String title, long done, long total, long sinceNanos) {
        /** How long the rest will take at the pace so far, once there is a pace to speak of. */
        public OptionalDouble secondsLeft() {
            double elapsed = (System.nanoTime() - sinceNanos) / 1e9;
            return done > 0 && done < total && elapsed > 2
                    ? OptionalDouble.of(elapsed / done * (total - done))
                    : OptionalDouble.empty();
        }
    }

    private final AtomicReference<State> state;
    private @Nullable Thread worker;
    private boolean cancelled;

    Activity(String title) {
        state = new AtomicReference<>(new State(title, 0, 0, System.nanoTime()));
    }

    /** Begins a new stage. */
    public void stage(String title) {
        state.set(new State(title, 0, 0, System.nanoTime()));
    }

    public void progress(long done, long total) {
        state.updateAndGet(old -> new State(old.title(), done, total, old.sinceNanos()));
    }

    public State state() {
        return requireNonNull(state.get());
    }

    /** Interrupts the work, which ends once it has saved what is done. */
    public synchronized void cancel() {
        cancelled = true;
        if (worker != null) {
            worker.interrupt();
        }
    }

    <T> T perform(Activities.Work<T> work) throws InterruptedException, IOException {
        workOn(Thread.currentThread());
        try {
            return work.run(this);
        } finally {
            workOn(null);
        }
    }

    private synchronized void workOn(@Nullable Thread thread) {
        worker = thread;
        if (cancelled) {
            cancel();
        }
    }
}
