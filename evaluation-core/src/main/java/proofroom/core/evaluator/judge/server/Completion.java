package proofroom.core.evaluator.judge.server;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Message;

/**
 * What a model said.
 *
 * @param reasoning what it thought first, where the server gives that apart
 * @param flaw why the text must not be read as an answer, such as having been cut off
 */
public record Completion(
        String text,
        String reasoning,
        @Nullable Message flaw,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens) {
    static final Message CUT_OFF =
            Message.of("The reply was cut off. Raise `max_tokens`, or the server's context length.");
    static final Message REFUSED = Message.of("The model refused to answer.");

    /** A smaller shortfall is loose counting, such as leaving out a cached system message. */
    private static final int SMALLEST_CUT = 300;

    /**
     * With a flaw where the server counted far fewer tokens than the prompt's text has. Ollama cuts a prompt that
     * overflows its context, pictures first, and answers as if it had read it all.
     */
    public Completion checkedAgainst(String prompt) {
        // Some servers say 0 where they don't count.
        if (inputTokens == null || inputTokens == 0 || Tokens.fewest(prompt) - inputTokens < SMALLEST_CUT) {
            return this;
        }
        Message cut = Message.of(
                "The server read only %d tokens of a prompt that has about %d, so the model may have seen neither the media nor the rubric. Raise the server's context length (OLLAMA_CONTEXT_LENGTH for Ollama).",
                inputTokens, Tokens.usual(prompt));
        return new Completion(text, reasoning, cut, inputTokens, outputTokens);
    }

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
