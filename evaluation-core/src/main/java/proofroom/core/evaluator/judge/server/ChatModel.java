package proofroom.core.evaluator.judge.server;

import org.jspecify.annotations.Nullable;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;

/**
 * A model on a server, and how it is asked.
 *
 * @param temperature null to leave it to the server
 */
public record ChatModel(
        Server server, String name, @Nullable Double temperature, int maxTokens) {
    public static ChatModel read(Settings settings) {
        Server server = Server.read(settings);
        boolean local = server.provider() == Provider.OPENAI_COMPATIBLE;
        Setting.Value<Double> temperature = settings.get("temperature").number(0, 2);
        return new ChatModel(
                server,
                settings.get("model").text().required(),
                // Ollama's own default is 1, while the newer hosted models refuse any temperature.
                local ? temperature.orElse(0.0) : temperature.orNull(),
                // A reply that reaches the limit is no verdict, so the limit changes none.
                settings.unversioned("max_tokens").integer(1, 1_000_000).orElse(local ? 2048 : 4096));
    }

    /** Reads the key. The server is first called by a question. */
    public Chat open(ConcurrencyLimit limit) {
        return new Chat(this, server.connect(), limit);
    }
}
