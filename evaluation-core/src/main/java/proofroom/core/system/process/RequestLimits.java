package proofroom.core.system.process;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import proofroom.core.model.Message;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;

/** How many requests the user's system or evaluator gets at once, and how long it has for each. */
public record RequestLimits(int concurrency, Duration timeout) {
    /** One at a time unless told otherwise: each process loads its own copy of a model. */
    public static RequestLimits read(Settings settings) {
        return new RequestLimits(
                settings.unversioned("concurrency").integer(1, 256).orElse(1),
                seconds(settings.unversioned("timeout_s")).orElse(Duration.ofMinutes(10)));
    }

    static Optional<Duration> seconds(Setting setting) {
        return setting.number(0.001, 604_800).optional().map(s -> Duration.ofMillis(Math.round(s * 1000)));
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
