package proofroom.core.textfile;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/** Writes a file whole or not at all, so that a failure or a cancel leaves what was there before. */
public final class WholeFile {
    private WholeFile() {}

    /** Writes a file's bytes. */
    public interface Content {
        void to(OutputStream out) throws IOException, InterruptedException;
    }

    public static void write(Path file, Content content) throws InterruptedException {
        Path target = file.toAbsolutePath();
        Path draft = target.resolveSibling(".proofroom-" + UUID.randomUUID());
        try {
            Files.createDirectories(draft.getParent());
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    content.to(out);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw new SetupException(
                    Message.of(
                            "%s can't be written (%s). Choose a place where you may write, and close the file in other programs.",
                            file,
                            e instanceof FileSystemException refused
                                    ? Objects.<Object>requireNonNullElse(
                                            refused.getReason(), Message.of("access was refused"))
                                    : e.getMessage()),
                    e);
        }
    }
}
