package proofroom.core.evaluator.judge.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import proofroom.core.model.Json;

/** Puts questions to a model. Several threads may share it. */
public final class Chat {
    private final Model model;
    private final Connection connection;
    private final Turns turns;
    private final Protocol protocol;
    private volatile boolean takesSchema = true;

    Chat(Model model, Connection connection, Turns turns) {
        this.model = model;
        this.connection = connection;
        this.turns = turns;
        this.protocol = model.server().provider().protocol();
    }

    /** A reply to only a part of the prompt has a flaw. */
    public Completion ask(Prompt prompt) throws InterruptedException {
        return complete(prompt).checkedAgainst(prompt.text());
    }

    /** Asks for structured output until the server objects to that. The instructions describe the answer anyway. */
    private Completion complete(Prompt prompt) throws InterruptedException {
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
        byte[] body = Json.bytes(request);
        return protocol.read(turns.take(() -> connection.post(protocol.path(), "application/json", body)));
    }
}
