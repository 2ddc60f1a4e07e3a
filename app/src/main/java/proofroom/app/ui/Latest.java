package proofroom.app.ui;

import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Background work of which only the latest request matters, such as filtering while somebody types. */
public final class Latest {
    private final AtomicLong requests = new AtomicLong();

    /** Earlier requests are dropped, with their results and failures. */
    public <T> void run(Callable<T> work, Consumer<T> done) {
        long request = requests.incrementAndGet();
        Background.run(
                work,
                result -> {
                    if (request == requests.get()) {
                        done.accept(result);
                    }
                },
                failure -> {
                    if (request == requests.get()) {
                        Dialogs.failure(failure);
                    }
                });
    }

    public void cancel() {
        requests.incrementAndGet();
    }
}
