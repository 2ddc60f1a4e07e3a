package proofroom.core.evaluator.judge.server;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A family of model servers, with what differs between them. */
public enum Provider {
    OPENAI_COMPATIBLE(null, null),
    OPENAI("https://api.openai.com/v1", "OPENAI_API_KEY"),
    ANTHROPIC("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY");

    private final @Nullable String baseUrl;
    private final @Nullable String keyVariable;

    Provider(@Nullable String baseUrl, @Nullable String keyVariable) {
        this.baseUrl = baseUrl;
        this.keyVariable = keyVariable;
    }

    /** The address used where {@code base_url} is left out. */
    public Optional<String> baseUrl() {
        return Optional.ofNullable(baseUrl);
    }

    /** The variable used where {@code api_key_env} is left out. */
    public Optional<String> keyVariable() {
        return Optional.ofNullable(keyVariable);
    }

    /** The most bytes that each of so many pictures may have. Anthropic's limits count base64, a third longer. */
    public int bytesPerPicture(int pictures) {
        int each = this == ANTHROPIC ? 3_750_000 : 5_000_000;
        int together = this == ANTHROPIC ? 22_000_000 : 35_000_000;
        return Math.min(each, together / Math.max(1, pictures));
    }

    ChatApi api() {
        return this == ANTHROPIC ? new AnthropicMessages() : new OpenAiChat(this == OPENAI);
    }
}
