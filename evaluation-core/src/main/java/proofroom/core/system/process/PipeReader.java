package proofroom.core.system.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** Reads a pipe line by line on a thread of its own, so that the child process never waits and memory stays bounded. */
final class PipeReader {
    /** @param cut whether the line was longer than the limit, and this is its start */
    record OutputLine(String text, boolean cut) {}

    private PipeReader() {}

    /** A carriage return ends a line too, since progress bars print nothing else. Blank lines are left out. */
    static Thread follow(InputStream pipe, int maxBytes, Consumer<OutputLine> lines) {
        Thread thread = new Thread(() -> read(pipe, maxBytes, lines), "child-output");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void read(InputStream pipe, int maxBytes, Consumer<OutputLine> lines) {
        var line = new ByteArrayOutputStream();
        boolean cut = false;
        byte[] block = new byte[8192];
        try (pipe) {
            for (int count = pipe.read(block); count >= 0; count = pipe.read(block)) {
                for (int i = 0; i < count; i++) {
                    if (block[i] == '\n' || block[i] == '\r') {
                        emit(line, false, lines);
                        cut = false;
                    } else if (line.size() == maxBytes) {
                        emit(line, true, lines);
                        cut = true;
                    } else if (!cut) {
                        line.write(block[i]);
                    }
                }
            }
        } catch (IOException e) {
            // The pipe was closed as the process ended, which whoever waits for it finds out.
        }
        emit(line, false, lines);
    }

    private static void emit(ByteArrayOutputStream line, boolean cut, Consumer<OutputLine> lines) {
        String text = line.toString(UTF_8);
        line.reset();
        if (!text.isBlank()) {
            lines.accept(new OutputLine(text, cut));
        }
    }
}
