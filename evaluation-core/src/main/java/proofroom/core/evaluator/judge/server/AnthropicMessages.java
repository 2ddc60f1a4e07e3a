package proofroom.core.evaluator.judge.server;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Message;

/** Anthropic's messages, which take pictures but no sound. */
final class AnthropicMessages implements ChatApi {
    @Override
    public String path() {
        return "/messages";
    }

    @Override
    public Map<String, String> headers(@Nullable String key) {
        return Map.of("x-api-key", requireNonNull(key), "anthropic-version", "2023-06-01");
    }

    @Override
    public void write(ObjectNode request, ChatPrompt prompt, int maxTokens) {
        request.put("max_tokens", maxTokens).put("system", prompt.instructions());
        ArrayNode content =
                request.putArray("messages").addObject().put("role", "user").putArray("content");
        for (PromptPart part : prompt.parts()) {
            if (part instanceof PromptPart.Media media) {
                content.addObject()
                        .put("type", "image")
                        .putObject("source")
                        .put("type", "base64")
                        .put("media_type", media.format().mediaType())
                        .put("data", media.base64());
            } else {
                content.addObject().put("type", "text").put("text", ((PromptPart.Text) part).text());
            }
        }
    }

    @Override
    public void askForSchema(ObjectNode request, ObjectNode schema) {
        request.putObject("output_config")
                .putObject("format")
                .put("type", "json_schema")
                .set("schema", schema);
    }

    @Override
    public Completion read(JsonNode reply) {
        JsonNode content = reply.path("content");
        if (!content.isArray()) {
            throw new NoAnswerException(
                    Message.of("The server's reply holds no content. Check `provider` and `base_url`."));
        }
        Message flaw =
                switch (reply.path("stop_reason").asText()) {
                    case "max_tokens", "model_context_window_exceeded", "pause_turn" -> Completion.CUT_OFF;
                    case "refusal" -> Completion.REFUSED;
                    default -> null;
                };
        return new Completion(
                Completion.joined(content, "text"),
                Completion.joined(content, "thinking"),
                flaw,
                inputTokens(reply.path("usage")),
                Completion.count(reply.at("/usage/output_tokens")));
    }

    /** This protocol counts apart the tokens that went into or came from the server's cache. */
    private static @Nullable Long inputTokens(JsonNode usage) {
        Long uncached = Completion.count(usage.path("input_tokens"));
        long cached = usage.path("cache_read_input_tokens").asLong()
                + usage.path("cache_creation_input_tokens").asLong();
        return uncached == null ? null : uncached + cached;
    }
}
