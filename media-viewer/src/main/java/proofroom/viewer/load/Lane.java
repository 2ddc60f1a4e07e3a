package proofroom.viewer.load;

import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javafx.application.Platform;

/** A queue of background work with its own threads, so that thumbnails never hold up the picture that is waited for. */
public final class Lane implements AutoCloseable {
    private final ThreadPoolExecutor pool;

    /** Work that has been asked for. It is cancelled on the JavaFX thread, and says nothing after that. */
    public final class Request {
        private final FutureTask<?> task;
        private final Queue<Runnable> answers = new ConcurrentLinkedQueue<>();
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
            answers.add(() -> (cancelled ? ifCancelled : ifWanted).run());
            Platform.runLater(this::deliver);
        }

        /** Takes the answers at once, on the JavaFX thread, if the work ends by a time of {@link System#nanoTime}. */
        public void await(long deadline) {
            try {
                task.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                deliver();
            } catch (TimeoutException | ExecutionException | CancellationException e) {
                // Whatever it has to say comes in its turn.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        private void deliver() {
            for (Runnable answer = answers.poll(); answer != null; answer = answers.poll()) {
                answer.run();
            }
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
