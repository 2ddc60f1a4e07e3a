package proofroom.core.evaluator.judge.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shape of one chat API's requests and replies. */
interface ChatApi {
    String path();

    Map<String, String> headers(@Nullable String key);

    /** Fills in a request that already names its model and temperature. */
    void write(ObjectNode request, ChatPrompt prompt, int maxTokens);

    void askForSchema(ObjectNode request, ObjectNode schema);

    Completion read(JsonNode reply);
}
