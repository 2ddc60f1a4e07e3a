package proofroom.app.ui;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Work off the JavaFX thread, whose result or failure comes back on it. */
public final class Background {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        return thread;
    });

    private static final AtomicInteger UNDER_WAY = new AtomicInteger();

    private Background() {}

    /** Work counts until its outcome has been handled, as handling it may start more. */
    public static boolean isBusy() {
        return UNDER_WAY.get() > 0;
    }

    /** A failure is shown in a dialog. */
    public static <T> void run(Callable<T> work, Consumer<T> done) {
        run(work, done, Dialogs::failure);
    }

    public static <T> void run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        UNDER_WAY.incrementAndGet();
        THREADS.execute(() -> {
            try {
                T result = work.call();
                Platform.runLater(() -> done.accept(result));
            } catch (CancellationException e) {
                Platform.runLater(() -> failed.accept(new InterruptedException(e.getMessage())));
            } catch (Exception | Error e) {
                Platform.runLater(() -> failed.accept(e));
            } finally {
                Platform.runLater(UNDER_WAY::decrementAndGet);
            }
        });
    }
}
