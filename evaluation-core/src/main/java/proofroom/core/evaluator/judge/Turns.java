package proofroom.core.evaluator.judge;

import java.util.concurrent.Semaphore;

/** Keeps a judge's requests within its {@code concurrency}, while other threads get the next items ready. */
final class Turns {
    private final Semaphore free;

    interface Request<T> {
        T send() throws InterruptedException;
    }

    Turns(int count) {
        this.free = new Semaphore(count, true);
    }

    <T> T take(Request<T> request) throws InterruptedException {
        free.acquire();
        try {
            return request.send();
        } finally {
            free.release();
        }
    }
}
