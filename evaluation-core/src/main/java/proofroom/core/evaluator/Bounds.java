package proofroom.core.evaluator;

import org.jspecify.annotations.Nullable;
import proofroom.core.settings.Settings;

/** The settings {@code min_NAME} and {@code max_NAME}. Either may be absent, and both ends are allowed. */
public record Bounds(
        String name, @Nullable Double min, @Nullable Double max) {
    /** Keeps rounding from failing a value that is exactly at its limit. */
    static final double SLACK = 1e-6;

    public static Bounds read(Settings settings, String name, double lowest) {
        Double min = settings.get("min_" + name)
                .number(lowest, Double.POSITIVE_INFINITY)
                .orNull();
        Double max = settings.get("max_" + name)
                .number(lowest, Double.POSITIVE_INFINITY)
                .orNull();
        if (min != null && max != null && min > max) {
            throw settings.get("min_" + name).mistake("is above `max_" + name + "`, so nothing could pass.");
        }
        return new Bounds(name, min, max);
    }

    public boolean isSet() {
        return min != null || max != null;
    }

    /** @param measured says what the value is, as in "It is 512 pixels wide" */
    public void check(double value, String measured, Findings findings) {
        if (min != null && value < min - SLACK) {
            findings.problem(measured + "; `min_" + name + "` is " + Findings.number(min) + ".");
        } else if (max != null && value > max + SLACK) {
            findings.problem(measured + "; `max_" + name + "` is " + Findings.number(max) + ".");
        }
    }
}
