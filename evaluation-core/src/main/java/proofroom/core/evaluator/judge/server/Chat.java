package proofroom.core.evaluator.judge.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import proofroom.core.model.Json;

/** Puts questions to a model. Several threads may share it. */
public final class Chat {
    private final Model model;
    private final Connection connection;
    private final Protocol protocol;
    private volatile boolean takesSchema = true;

    Chat(Model model, Connection connection) {
        this.model = model;
        this.connection = connection;
        this.protocol = model.server().provider().protocol();
    }

    /** Asks for structured output until the server objects to that. The instructions describe the answer anyway. */
    public Completion ask(Prompt prompt) throws InterruptedException {
        if (takesSchema) {
            ObjectNode request = request(prompt);
            protocol.askForSchema(request, prompt.schema());
            try {
                return send(request);
            } catch (NoAnswerException e) {
                if (!e.aboutSchema()) {
                    throw e;
                }
                takesSchema = false;
            }
        }
        return send(request(prompt));
    }

    private ObjectNode request(Prompt prompt) {
        ObjectNode request = Json.object().put("model", model.name());
        if (model.temperature() != null) {
            request.put("temperature", model.temperature());
        }
        protocol.write(request, prompt, model.maxTokens());
        return request;
    }

    private Completion send(ObjectNode request) throws InterruptedException {
        return protocol.read(connection.post(
                protocol.path(), "application/json", Json.write(request).getBytes(UTF_8)));
    }
}
