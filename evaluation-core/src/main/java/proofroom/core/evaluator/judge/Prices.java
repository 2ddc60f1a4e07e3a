package proofroom.core.evaluator.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.judge.server.Completion;
import proofroom.core.model.Message;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.ValueType;

/** What a million tokens cost. */
record Prices(@Nullable Double input, @Nullable Double output) {
    private static final Setting<Double> INPUT = Setting.of(
                    "input_price", ValueType.numberFrom(0), Message.of("Price per million tokens in"))
            .unversioned()
            .advanced()
            .help(Message.of("With a price, each verdict records its cost."));
    private static final Setting<Double> OUTPUT = Setting.of(
                    "output_price", ValueType.numberFrom(0), Message.of("Price per million tokens out"))
            .unversioned()
            .advanced();

    static final List<Setting<?>> SETTINGS = List.of(INPUT, OUTPUT);

    static Prices read(Settings settings) {
        return new Prices(settings.orNull(INPUT), settings.orNull(OUTPUT));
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
