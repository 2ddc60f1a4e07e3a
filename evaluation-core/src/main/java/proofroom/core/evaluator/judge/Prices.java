package proofroom.core.evaluator.judge;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.judge.server.Completion;
import proofroom.core.settings.Settings;

/** What a million tokens cost. */
record Prices(@Nullable Double input, @Nullable Double output) {
    static Prices read(Settings settings) {
        return new Prices(price(settings, "input_price"), price(settings, "output_price"));
    }

    private static @Nullable Double price(Settings settings, String key) {
        return settings.unversioned(key).number(0, Double.POSITIVE_INFINITY).orNull();
    }

    /** Null where the project gives no price, or the server counted no tokens. */
    @Nullable
    Double of(Completion reply) {
        if ((input == null && output == null) || reply.inputTokens() == null || reply.outputTokens() == null) {
            return null;
        }
        return (reply.inputTokens() * requireNonNullElse(input, 0.0)
                        + reply.outputTokens() * requireNonNullElse(output, 0.0))
                / 1e6;
    }
}
