package proofroom.app.task;

import java.time.Duration;
import java.util.OptionalDouble;

/**
 * How far a stage of a task has come.
 *
 * @param total 0 where it is not known
 */
public record TaskProgress(String title, long done, long total, Duration elapsed) {
    private static final Duration ENOUGH_TO_ESTIMATE = Duration.ofSeconds(2);

    static TaskProgress starting(String title) {
        return new TaskProgress(title, 0, 0, Duration.ZERO);
    }

    /** From 0 to 1, or -1 where the total is not known, as a progress bar takes it. */
    public double share() {
        return total == 0 ? -1 : (double) done / total;
    }

    /** How long the rest will take at the speed so far. Empty while it is too early to say. */
    public OptionalDouble secondsLeft() {
        return done > 0 && done < total && elapsed.compareTo(ENOUGH_TO_ESTIMATE) > 0
                ? OptionalDouble.of(elapsed.toMillis() / 1000.0 / done * (total - done))
                : OptionalDouble.empty();
    }
}
