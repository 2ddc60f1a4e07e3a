package proofroom.core.system.process;

import java.math.BigDecimal;
import java.time.Duration;
import proofroom.core.model.Message;
import proofroom.core.settings.Settings;

/** How many requests the user's system or evaluator gets at once, and how long it has for each. */
public record RequestLimits(int concurrency, Duration timeout) {
    /** One at a time unless told otherwise: each process loads its own copy of a model. */
    public static RequestLimits read(Settings settings) {
        return new RequestLimits(
                settings.get(ProgramSettings.CONCURRENCY), seconds(settings.get(ProgramSettings.TIMEOUT_S)));
    }

    static Duration seconds(double seconds) {
        return Duration.ofMillis(Math.round(seconds * 1000));
    }

    static String inSeconds(Duration duration) {
        return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    /** Says that the time ran out, and what to do about it. */
    public Message timedOut() {
        return Message.of(
                "It timed out: no reply came within %s s. Raise `timeout_s` if it needs longer.", inSeconds(timeout));
    }
}
