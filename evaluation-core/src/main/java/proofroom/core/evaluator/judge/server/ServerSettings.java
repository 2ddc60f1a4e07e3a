package proofroom.core.evaluator.judge.server;

import java.util.List;
import java.util.Map;
import proofroom.core.model.Message;
import proofroom.core.settings.Setting;
import proofroom.core.settings.ValueType;

/** The settings that name a model server and a model on it. */
public final class ServerSettings {
    /** Ollama's own default is 1. The newer hosted models refuse any temperature, so they are sent none. */
    static final double LOCAL_TEMPERATURE = 0;

    static final int LOCAL_MAX_TOKENS = 2048;
    static final int HOSTED_MAX_TOKENS = 4096;

    public static final Setting<Provider> PROVIDER = Setting.of(
                    "provider",
                    ValueType.choice(
                            Provider.class,
                            Map.of(
                                    Provider.OPENAI_COMPATIBLE,
                                    Message.of("OpenAI-compatible (Ollama, llama.cpp, vLLM…)"),
                                    Provider.OPENAI,
                                    Message.text("OpenAI"),
                                    Provider.ANTHROPIC,
                                    Message.text("Anthropic"))),
                    Message.of("Provider"))
            .orElse(Provider.OPENAI_COMPATIBLE);
    public static final Setting<String> BASE_URL = Setting.of(
                    "base_url", ValueType.text(), Message.of("Server address"))
            .versionedByReader()
            .whenAbsent(Message.of("The provider's own"))
            .help(Message.of("Needed for an OpenAI-compatible server. It usually ends in `/v1`."));
    public static final Setting<String> API_KEY_ENV = Setting.of(
                    "api_key_env", ValueType.text(), Message.of("Key variable"))
            .unversioned()
            .whenAbsent(Message.of("The provider's own"))
            .help(Message.of("The environment variable that holds the key, never the key itself."));
    public static final Setting<String> MODEL = Setting.of(
                    "model",
                    ValueType.text().editedAs(ValueType.Control.MODEL, Message.of("text")),
                    Message.of("Model"))
            .required();
    static final Setting<Double> TEMPERATURE = Setting.of(
                    "temperature", ValueType.number(0, 2), Message.of("Temperature"))
            .advanced()
            .whenAbsent(Message.of("%.0f for an OpenAI-compatible server, otherwise not sent", LOCAL_TEMPERATURE));
    /** A reply that reaches the limit is no verdict, so the limit changes none. */
    static final Setting<Integer> MAX_TOKENS = Setting.of(
                    "max_tokens", ValueType.integer(1, 1_000_000), Message.of("Longest reply (tokens)"))
            .unversioned()
            .advanced()
            .whenAbsent(
                    Message.of("%d for an OpenAI-compatible server, otherwise %d", LOCAL_MAX_TOKENS, HOSTED_MAX_TOKENS))
            .help(Message.of("Reasoning counts too."));

    public static final Setting<Integer> CONCURRENCY = Setting.of(
                    "concurrency", ValueType.integer(1, 256), Message.of("Requests at once"))
            .orElse(4)
            .unversioned()
            .advanced();
    public static final Setting<Integer> MAX_RETRIES = Setting.of(
                    "max_retries", ValueType.integer(0, 20), Message.of("Retries"))
            .orElse(3)
            .unversioned()
            .advanced();
    public static final Setting<Double> TIMEOUT_S = Setting.of(
                    "timeout_s", ValueType.number(0.01, 86_400), Message.of("Time-out (s)"))
            .orElse(120.0)
            .unversioned()
            .advanced()
            .help(Message.of("For each request."));

    /** All that a judge's model takes. */
    public static final List<Setting<?>> OF_CHAT_MODEL = List.of(
            PROVIDER, BASE_URL, API_KEY_ENV, MODEL, TEMPERATURE, MAX_TOKENS, CONCURRENCY, MAX_RETRIES, TIMEOUT_S);

    private ServerSettings() {}
}
