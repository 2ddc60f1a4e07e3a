package proofroom.viewer.load;

import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;

/** A queue of background work with its own threads, so that thumbnails never hold up the picture that is waited for. */
public final class Lane implements AutoCloseable {
    private final ThreadPoolExecutor pool;

    /** Work that has been asked for. It is cancelled on the JavaFX thread, and says nothing after that. */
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

    public Lane(String job, int threads) {
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                30,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Daemons.named(job),
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
    }

    public Request ask(Consumer<Request> work) {
        var request = new Request(work);
        pool.execute(request.task);
        return request;
    }

    /** Drops what has not begun. */
    public void forgetWaiting() {
        pool.getQueue().clear();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
