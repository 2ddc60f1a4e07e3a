package proofroom.app.task;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Work that a {@link TaskRunner} has started. Its handlers are added, and called, on the JavaFX thread. */
public final class BackgroundTask {
    enum Kind {
        QUIET,
        SAVE,
        WITH_PROGRESS
    }

    private final Kind kind;
    private final Executor foreground;
    private final InstantSource clock;
    private final List<Runnable> endHandlers = new ArrayList<>();
    private final ReadOnlyObjectWrapper<TaskProgress> shownProgress;
    private Consumer<Throwable> failureHandler;

    // Guarded by this, as the worker and the JavaFX thread both use them.
    private TaskProgress progress;
    private Instant stageStarted;
    private boolean progressQueued;
    private boolean cancelled;
    private @Nullable Thread worker;

    BackgroundTask(Kind kind, String title, Executor foreground, InstantSource clock, Consumer<Throwable> showFailure) {
        this.kind = kind;
        this.foreground = foreground;
        this.clock = clock;
        this.failureHandler = showFailure;
        this.stageStarted = clock.instant();
        this.progress = TaskProgress.starting(title);
        this.shownProgress = new ReadOnlyObjectWrapper<>(progress);
    }

    /** Takes the place of the usual dialog. */
    public BackgroundTask onFailure(Consumer<Throwable> handler) {
        failureHandler = handler;
        return this;
    }

    /** Runs however the work ended, even if it was cancelled, before its result or failure is handled. */
    public BackgroundTask onEnd(Runnable handler) {
        endHandlers.add(handler);
        return this;
    }

    /** Interrupts the work and drops its result, even one that is already on its way. Any thread may call it. */
    public synchronized void cancel() {
        if (kind != Kind.SAVE && !cancelled) {
            cancelled = true;
            if (worker != null) {
                worker.interrupt();
            }
        }
    }

    public synchronized boolean isCancelled() {
        return cancelled;
    }

    public ReadOnlyObjectProperty<TaskProgress> progressProperty() {
        return shownProgress.getReadOnlyProperty();
    }

    /** For the work to call: begins a stage with its own title and its own estimate of the time left. */
    public synchronized void stage(String title) {
        stageStarted = clock.instant();
        report(TaskProgress.starting(title));
    }

    /** For the work to call, from any thread and as often as it likes. */
    public synchronized void progress(long done, long total) {
        report(new TaskProgress(progress.title(), done, total, Duration.between(stageStarted, clock.instant())));
    }

    /** For the work to call: does something on the JavaFX thread, unless the task has been cancelled by then. */
    public void post(Runnable action) {
        foreground.execute(() -> {
            if (!isCancelled()) {
                action.run();
            }
        });
    }

    <T> void perform(TaskRunner.Work<T> work, Consumer<T> done) {
        try {
            begin();
            T result = work.run(this);
            end(() -> {
                if (!isCancelled()) {
                    done.accept(result);
                }
            });
        } catch (InterruptedException | CancellationException e) {
            markCancelled();
            end(() -> {});
        } catch (Exception | Error e) {
            end(() -> {
                // Long work saves what is done when it is cancelled, and the user must hear if that fails.
                if (!isCancelled() || kind == Kind.WITH_PROGRESS) {
                    failureHandler.accept(e);
                }
            });
        }
    }

    private synchronized void begin() throws InterruptedException {
        if (cancelled) {
            throw new InterruptedException();
        }
        worker = Thread.currentThread();
    }

    private synchronized void markCancelled() {
        cancelled = true;
    }

    private synchronized void end(Runnable outcome) {
        worker = null;
        // The thread goes on to other work, which an interrupt meant for this task must not reach.
        Thread.interrupted();
        foreground.execute(() -> {
            endHandlers.forEach(Runnable::run);
            outcome.run();
        });
    }

    /** At most one update waits for the JavaFX thread, and it shows the latest report. */
    private void report(TaskProgress latest) {
        progress = latest;
        if (!progressQueued) {
            progressQueued = true;
            foreground.execute(() -> shownProgress.set(takeProgress()));
        }
    }

    private synchronized TaskProgress takeProgress() {
        progressQueued = false;
        return progress;
    }
}
