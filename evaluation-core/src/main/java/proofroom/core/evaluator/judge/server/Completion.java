package proofroom.core.evaluator.judge.server;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * What a model said.
 *
 * @param reasoning what it thought first, where the server gives that apart
 * @param flaw why the text must not be read as an answer, such as having been cut off
 */
public record Completion(
        String text,
        String reasoning,
        @Nullable String flaw,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens) {
    static final String CUT_OFF = "The reply was cut off. Raise `max_tokens`, or the server's context length.";
    static final String REFUSED = "The model refused to answer.";

    static @Nullable Long count(JsonNode tokens) {
        return tokens.isIntegralNumber() ? tokens.asLong() : null;
    }

    /** One key's text from each block of a type. */
    static String joined(JsonNode blocks, String type) {
        return blocks.valueStream()
                .filter(block -> block.path("type").asText().equals(type))
                .map(block -> block.path(type).asText())
                .collect(joining());
    }
}
