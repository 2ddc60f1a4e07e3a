package proofroom.core.store;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import proofroom.core.model.Digests;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/** Tells a run that is being worked on from one whose process died: the system frees a dead process's file locks. */
public final class RunLocks {
    /** Closing any channel to a file drops all of this process's locks on it, so its own are never probed. */
    private static final Set<String> HELD = new HashSet<>();

    /** Another process that only asks whether the lock is held holds it for an instant. */
    private static final RetryPolicy<Boolean> WHILE_HELD = RetryPolicy.<Boolean>builder()
            .handleIf((locked, failure) -> failure == null && !locked)
            .withMaxAttempts(10)
            .withDelay(Duration.ofMillis(10))
            .build();

    private final Path folder;

    RunLocks(Path folder) {
        this.folder = folder;
    }

    /** A claim on a run. */
    public interface Lock extends AutoCloseable {
        @Override
        void close();
    }

    Lock take(String runId) {
        Path file = fileOf(runId);
        synchronized (HELD) {
            try {
                Files.createDirectories(folder);
                if (!HELD.contains(file.toString())) {
                    FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    if (acquire(channel)) {
                        HELD.add(file.toString());
                        return () -> release(file, channel);
                    }
                    channel.close();
                }
            } catch (IOException e) {
                throw new SetupException(
                        Message.of(
                                "%s can't be written (%s). Check the folder's permissions and free space.",
                                file, e.toString()),
                        e);
            }
        }
        throw new SetupException(
                Message.of("Run %s is being worked on elsewhere. Wait for that to end, or cancel it.", runId));
    }

    boolean isHeld(String runId) {
        Path file = fileOf(runId);
        synchronized (HELD) {
            if (HELD.contains(file.toString())) {
                return true;
            }
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
                return channel.tryLock(0, Long.MAX_VALUE, true) == null;
            } catch (IOException e) {
                return false;
            }
        }
    }

    private static boolean acquire(FileChannel channel) throws IOException {
        try {
            return Failsafe.with(WHILE_HELD).get(() -> channel.tryLock() != null);
        } catch (FailsafeException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            // The wait was interrupted, and the thread's flag is still set.
            return false;
        }
    }

    private static void release(Path file, FileChannel channel) {
        synchronized (HELD) {
            HELD.remove(file.toString());
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** An imported run's id is somebody else's text, so it never becomes a path. */
    private Path fileOf(String runId) {
        return folder.resolve(Digests.brief(Digests.ofValues(runId)));
    }
}
