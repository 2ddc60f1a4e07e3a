package proofroom.core.evaluator.judge.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import proofroom.core.model.Json;

/** Puts questions to a model. Several threads may share it. */
public final class Chat {
    private final ChatModel model;
    private final Connection connection;
    private final ConcurrencyLimit turns;
    private final ChatApi protocol;
    private volatile boolean takesSchema = true;

    Chat(ChatModel model, Connection connection, ConcurrencyLimit turns) {
        this.model = model;
        this.connection = connection;
        this.turns = turns;
        this.protocol = model.server().provider().protocol();
    }

    /** A reply to only a part of the prompt has a flaw. */
    public Completion ask(ChatPrompt prompt) throws InterruptedException {
        return complete(prompt).checkedAgainst(prompt.text());
    }

    /** Asks for structured output until the server objects to that. The instructions describe the answer anyway. */
    private Completion complete(ChatPrompt prompt) throws InterruptedException {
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

    private ObjectNode request(ChatPrompt prompt) {
        ObjectNode request = Json.object().put("model", model.name());
        if (model.temperature() != null) {
            request.put("temperature", model.temperature());
        }
        protocol.write(request, prompt, model.maxTokens());
        return request;
    }

    private Completion send(ObjectNode request) throws InterruptedException {
        byte[] body = Json.bytes(request);
        return protocol.read(turns.take(() -> connection.post(protocol.path(), "application/json", body)));
    }
}
