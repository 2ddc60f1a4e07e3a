package proofroom.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.ConsoleHandler;
import java.util.logging.FileHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Machine;

/** Sends warnings and errors to a file in the user's folder, which is made only when there is one to write. */
public final class LogFile extends Handler {
    private static final int MAX_BYTES = 2_000_000;

    private @Nullable Handler file;

    /** {@code java.util.logging} makes one of these in place of reading its configuration. */
    public LogFile() {
        Logger root = Logger.getLogger("");
        root.setLevel(Level.WARNING);
        root.addHandler(this);
        // JavaFX warns at every start that it is on the class path, where it is meant to be.
        setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    }

    public static Path path() {
        return Machine.current().home().resolve("logs").resolve("proofroom.log");
    }

    /** Records an error that nothing foresaw. */
    public static void unexpected(Throwable error) {
        Logger.getLogger("proofroom").log(Level.SEVERE, "Unexpected error", error);
    }

    @Override
    public synchronized void publish(LogRecord entry) {
        if (!isLoggable(entry)) {
            return;
        }
        if (file == null) {
            file = open();
        }
        file.publish(entry);
    }

    private static Handler open() {
        try {
            Files.createDirectories(path().getParent());
            Handler handler = new FileHandler(path().toString().replace("%", "%%"), MAX_BYTES, 1, true);
            handler.setEncoding(UTF_8.name());
            handler.setFormatter(new SimpleFormatter());
            return handler;
        } catch (IOException e) {
            return new ConsoleHandler();
        }
    }

    /** Each entry is flushed as it is written. */
    @Override
    public void flush() {}

    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
        }
    }
}
