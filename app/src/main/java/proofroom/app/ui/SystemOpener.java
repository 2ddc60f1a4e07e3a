package proofroom.app.ui;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/** Hands a file or a folder to the desktop's own programs. It waits for them to start, so not on the JavaFX thread. */
public final class SystemOpener {

    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private SystemOpener() {}

    /** Opens a file in the program that usually opens it. */
    public static Path open(Path file) throws InterruptedException {
        return start(
                file,
                MAC ? "open" : WINDOWS ? "explorer" : "xdg-open",
                file.toAbsolutePath().toString());
    }

    /** Shows a file in its folder. */
    public static Path reveal(Path file) throws InterruptedException {
        String path = file.toAbsolutePath().toString();
        if (MAC || WINDOWS) {
            return start(file, MAC ? "open" : "explorer", MAC ? "-R" : "/select,", path);
        }
        return open(requireNonNull(file.toAbsolutePath().getParent()));
    }

    private static Path start(Path file, String... command) throws InterruptedException {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            // Explorer ends with 1 even when it has done as it was asked.
            if (!WINDOWS && process.waitFor(2, TimeUnit.SECONDS) && process.exitValue() != 0) {
                throw new SetupException(cannotOpen(file));
            }
            return file;
        } catch (IOException e) {
            throw new SetupException(cannotOpen(file), e);
        }
    }

    private static Message cannotOpen(Path file) {
        return Message.of("The desktop has no program that opens %s. Open it yourself from that path.", file);
    }
}
