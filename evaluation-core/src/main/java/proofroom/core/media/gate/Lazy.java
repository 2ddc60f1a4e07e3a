package proofroom.core.media.gate;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.BrokenMediaException;

/** Something decoded at most once, on first use. That a file is broken is remembered too. */
final class Lazy<T> {
    private final Supplier<T> source;
    private @Nullable T value;
    private @Nullable BrokenMediaException failure;

    Lazy(Supplier<T> source) {
        this.source = source;
    }

    synchronized T get() {
        if (failure != null) {
            throw failure;
        }
        try {
            if (value == null) {
                value = source.get();
            }
            return value;
        } catch (BrokenMediaException e) {
            failure = e;
            throw e;
        }
    }
}
