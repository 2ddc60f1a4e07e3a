package proofroom.app.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class TaskRunnerTest {
    private final ManualTasks tasks = new ManualTasks();
    private final TaskRunner runner = tasks.runner;
    private final List<String> heard = new CopyOnWriteArrayList<>();

    @Test
    void aResultThatIsAlreadyQueuedIsDroppedWhenItsTaskIsCancelled() {
        BackgroundTask task = runner.run(() -> "result", heard::add).onEnd(() -> heard.add("ended"));
        tasks.work();

        task.cancel();
        tasks.finish();

        assertThat(heard).containsExactly("ended");
    }

    @Test
    void aSlotNeverStartsWorkThatWasReplacedWhileItWaited() {
        TaskSlot slot = runner.newSlot();
        slot.run(() -> heard.add("first"), added -> {});
        slot.run(() -> "second", heard::add);

        tasks.finish();

        assertThat(heard).containsExactly("second");
        assertThat(slot.isBusy()).isFalse();
    }

    @Test
    void cancellingInterruptsWorkAndWaitsForItButLetsASaveFinish() throws Exception {
        TaskRunner threaded =
                new TaskRunner(work -> new Thread(work).start(), outcome -> {}, InstantSource.system(), failure -> {});
        CountDownLatch started = new CountDownLatch(2);
        CountDownLatch interrupted = new CountDownLatch(1);
        CountDownLatch diskIsReady = new CountDownLatch(1);
        threaded.run(
                () -> {
                    try {
                        started.countDown();
                        return new CountDownLatch(1).await(1, TimeUnit.HOURS);
                    } finally {
                        interrupted.countDown();
                    }
                },
                never -> {});
        threaded.save(
                () -> {
                    started.countDown();
                    diskIsReady.await();
                    return heard.add("saved");
                },
                saved -> {});
        started.await();

        CompletableFuture<Void> ended = threaded.cancelAll();

        assertThat(interrupted.await(30, TimeUnit.SECONDS)).isTrue();
        assertThat(ended).isNotDone();
        diskIsReady.countDown();
        ended.get(30, TimeUnit.SECONDS);
        assertThat(heard).containsExactly("saved");
    }

    @Test
    void longWorkStaysListedUntilItHasEndedAndItsFailureToSaveIsShown() {
        RuntimeException full = new IllegalStateException("disk full");
        runner.runWithProgress(
                "Running",
                task -> {
                    task.cancel();
                    throw full;
                },
                never -> {});

        tasks.work();
        assertThat(runner.tasksWithProgress()).hasSize(1);
        assertThat(Thread.currentThread().isInterrupted()).isFalse();
        tasks.deliver();

        assertThat(runner.tasksWithProgress()).isEmpty();
        assertThat(tasks.failures).containsExactly(full);
    }

    @Test
    void aFailureGoesToTheTasksOwnHandlerUnlessTheTaskWasCancelled() {
        Callable<String> failing = () -> {
            throw new IOException("unreadable");
        };
        runner.run(failing, heard::add).onFailure(failure -> heard.add(failure.getMessage()));
        BackgroundTask cancelled = runner.run(failing, heard::add);
        tasks.work();

        cancelled.cancel();
        tasks.finish();

        assertThat(heard).containsExactly("unreadable");
    }

    @Test
    void progressShowsOnlyTheLatestReportAndEstimatesFromTheStartOfItsStage() {
        BackgroundTask task = runner.runWithProgress(
                "Starting",
                running -> {
                    tasks.pass(Duration.ofMinutes(5));
                    running.stage("Evaluating");
                    tasks.pass(Duration.ofSeconds(10));
                    running.progress(10, 100);
                    running.progress(25, 100);
                    return "";
                },
                done -> {});
        List<TaskProgress> shown = new ArrayList<>();
        task.progressProperty().subscribe((before, now) -> shown.add(now));

        tasks.finish();

        assertThat(shown).containsExactly(new TaskProgress("Evaluating", 25, 100, Duration.ofSeconds(10)));
        assertThat(shown.get(0).secondsLeft()).hasValue(30);
    }
}
