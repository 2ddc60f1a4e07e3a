package proofroom.core.evaluator.judge.server;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request failed in a way that another attempt may not. It never leaves {@link Connection}. */
final class RetryableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final RuntimeException failure;
    private final @Nullable Duration retryAfter;

    RetryableException(RuntimeException failure, @Nullable Duration retryAfter) {
        super(failure);
        this.failure = failure;
        this.retryAfter = retryAfter;
    }

    /** What to throw once the retries are used up. */
    RuntimeException failure() {
        return failure;
    }

    /** How long the server asked us to wait, if it did. */
    Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
