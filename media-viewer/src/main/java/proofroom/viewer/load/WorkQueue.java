package proofroom.viewer.load;

import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;

/** A queue of background work with its own threads, so that thumbnails never hold up the picture that is waited for. */
public final class WorkQueue implements AutoCloseable {
    private final ThreadPoolExecutor pool;

    /** Work that has been asked for. It is cancelled on the JavaFX thread, and delivers no answer after that. */
    public final class Request {
        private final FutureTask<?> task;
        private boolean cancelled;

        private Request(Consumer<Request> work) {
            task = new FutureTask<>(() -> work.accept(this), null);
        }

        public void cancel() {
            cancelled = true;
            task.cancel(true);
            pool.remove(task);
        }

        /** Runs one of the two on the JavaFX thread. */
        public void answer(Runnable ifWanted, Runnable ifCancelled) {
            Platform.runLater(() -> (cancelled ? ifCancelled : ifWanted).run());
        }

        public void answer(Runnable ifWanted) {
            answer(ifWanted, () -> {});
        }
    }

    public WorkQueue(String job, int threads) {
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                30,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                DaemonThreads.named(job),
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
    }

    public Request submit(Consumer<Request> work) {
        var request = new Request(work);
        pool.execute(request.task);
        return request;
    }

    /** Drops what has not begun. */
    public void dropWaiting() {
        pool.getQueue().clear();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
