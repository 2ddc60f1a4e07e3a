package proofroom.core.system.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import proofroom.core.model.Json;

/** The graph of nodes that ComfyUI saves in a PNG. An input is a value, or a link to another node: its id and a slot. */
final class ComfyGraph {
    private static final ObjectReader READER = Json.MAPPER.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);
    private static final List<String> TO_TEXT = List.of(
            "positive",
            "guider",
            "conditioning",
            "conditioning_1",
            "conditioning_to",
            "text",
            "t5xxl",
            "text_g",
            "prompt",
            "string",
            "value");

    private final JsonNode nodes;

    private ComfyGraph(JsonNode nodes) {
        this.nodes = nodes;
    }

    /** Other tools write the prompt itself under the same keyword. */
    static Optional<SavedPrompt> prompt(String text) {
        if (!text.stripLeading().startsWith("{")) {
            return SavedPrompt.of(text, Json.object());
        }
        try {
            return new ComfyGraph(READER.readTree(text)).prompt();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** Starts at a sampler, as nothing else tells the prompt from the negative one. */
    private Optional<SavedPrompt> prompt() {
        for (JsonNode node : nodes) {
            JsonNode inputs = node.path("inputs");
            if (inputs.has("latent_image") || (inputs.has("positive") && inputs.has("steps"))) {
                ObjectNode settings = Json.object();
                follow(inputs, List.of("seed", "noise_seed", "noise", "value"), JsonNode::isIntegralNumber)
                        .ifPresent(seed -> settings.set("seed", seed));
                follow(inputs, List.of("steps", "sigmas", "value"), JsonNode::isIntegralNumber)
                        .ifPresent(steps -> settings.set("steps", steps));
                return follow(inputs, TO_TEXT, JsonNode::isTextual)
                        .flatMap(found -> SavedPrompt.of(found.asText(), settings));
            }
        }
        return Optional.empty();
    }

    /** Takes the first of the keys that each node has, until that is a value. No path is longer than the graph. */
    private Optional<JsonNode> follow(JsonNode start, List<String> keys, Predicate<JsonNode> wanted) {
        JsonNode inputs = start;
        for (int step = 0; step < nodes.size(); step++) {
            Optional<JsonNode> input =
                    keys.stream().filter(inputs::has).findFirst().map(inputs::get);
            if (input.isEmpty() || !input.get().isArray()) {
                return input.filter(wanted);
            }
            inputs = nodes.path(input.get().path(0).asText()).path("inputs");
        }
        return Optional.empty();
    }
}
