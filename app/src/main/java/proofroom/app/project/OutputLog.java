package proofroom.app.project;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The last lines that a project's code printed. Any thread may add to it, however fast. */
public final class OutputLog {
    private static final int MAX_LINES = 5_000;

    private final Deque<String> lines = new ArrayDeque<>();
    private long added;

    public synchronized void add(String line) {
        if (lines.size() == MAX_LINES) {
            lines.removeFirst();
        }
        lines.addLast(line);
        added++;
    }

    /** How many lines there have been, which tells a reader whether to look again. */
    public synchronized long added() {
        return added;
    }

    public synchronized List<String> lines() {
        return List.copyOf(lines);
    }
}
