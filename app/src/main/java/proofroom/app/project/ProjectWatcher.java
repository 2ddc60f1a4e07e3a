package proofroom.app.project;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.workspace.Workspace;

/** Notices edits to the project file or the files that it names, and changes to the store, whoever makes them. Its callbacks are on the JavaFX thread. */
final class ProjectWatcher {
    private static final long PAUSE_MS = 400;

    private final Workspace workspace;
    private final Consumer<Project> reloaded;
    private final Consumer<String> mistaken;
    private final BiConsumer<List<Run>, Runnable> stored;
    private final Thread thread = new Thread(this::watch, "project-watcher");
    private final Semaphore wakeUps = new Semaphore(0);
    private final AtomicBoolean mustReload = new AtomicBoolean();

    /** What was wrong at the last reading; empty where nothing was. */
    private String mistake = "";

    /** @param stored gets the runs, and what to call when it has read all that it needs */
    ProjectWatcher(
            Workspace workspace,
            Consumer<Project> reloaded,
            Consumer<String> mistaken,
            BiConsumer<List<Run>, Runnable> stored) {
        this.workspace = workspace;
        this.reloaded = reloaded;
        this.mistaken = mistaken;
        this.stored = stored;
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    void stop() {
        thread.interrupt();
    }

    void look() {
        wakeUps.release();
    }

    void reload() {
        mustReload.set(true);
        look();
    }

    private void watch() {
        List<Long> fileStamp = fileStamp();
        Object storeStamp = workspace.stamp();
        long pause = PAUSE_MS;
        try {
            while (true) {
                boolean changed = wakeUps.tryAcquire(pause, TimeUnit.MILLISECONDS);
                wakeUps.drainPermits();
                boolean edited = mustReload.getAndSet(false) || !fileStamp.equals(fileStamp());
                // A project with a mistake may be waiting for a file that the last good one did not name.
                if (edited || !mistake.isEmpty()) {
                    fileStamp = fileStamp();
                    changed |= readProject() || edited;
                }
                pause = PAUSE_MS;
                if (changed || !storeStamp.equals(workspace.stamp())) {
                    storeStamp = workspace.stamp();
                    // Reading a large run takes a while, and must not starve the work that is adding to it.
                    pause += 3 * timeToRead();
                }
            }
        } catch (InterruptedException | CancellationException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns whether it could be read. */
    private boolean readProject() {
        try {
            Project project = workspace.reload();
            mistake = "";
            Platform.runLater(() -> reloaded.accept(project));
        } catch (SetupException e) {
            String found = String.valueOf(e.getMessage());
            mistake = found;
            Platform.runLater(() -> mistaken.accept(found));
        }
        return mistake.isEmpty();
    }

    private long timeToRead() throws InterruptedException {
        long start = System.nanoTime();
        CountDownLatch read = new CountDownLatch(1);
        try {
            List<Run> runs = workspace.runs();
            Platform.runLater(() -> {
                if (thread.isAlive()) {
                    stored.accept(runs, read::countDown);
                }
            });
            read.await();
        } catch (SetupException e) {
            Platform.runLater(() -> mistaken.accept(String.valueOf(e.getMessage())));
        }
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }

    private List<Long> fileStamp() {
        Project project = workspace.project();
        return Stream.concat(Stream.of(project.file()), project.files().stream())
                .map(Path::toFile)
                .flatMap(file -> Stream.of(file.lastModified(), file.length()))
                .toList();
    }
}
