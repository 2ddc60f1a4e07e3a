package proofroom.core.evaluator.judge.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import proofroom.core.model.Json;

/** Sends prompts to a model. Several threads may share it. */
public final class Chat {
    private final ChatModel model;
    private final Connection connection;
    private final ConcurrencyLimit limit;
    private final ChatApi api;
    private volatile boolean takesSchema = true;

    Chat(ChatModel model, Connection connection, ConcurrencyLimit limit) {
        this.model = model;
        this.connection = connection;
        this.limit = limit;
        this.api = model.server().provider().api();
    }

    /** Where the server read only a part of the prompt, the completion has a flaw that says so. */
    public Completion ask(ChatPrompt prompt) throws InterruptedException {
        return complete(prompt).checkedAgainst(prompt.text());
    }

    /** Asks for structured output until the server objects to that. The instructions describe the answer anyway. */
    private Completion complete(ChatPrompt prompt) throws InterruptedException {
        if (takesSchema) {
            ObjectNode request = request(prompt);
            api.askForSchema(request, prompt.schema());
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
        api.write(request, prompt, model.maxTokens());
        return request;
    }

    private Completion send(ObjectNode request) throws InterruptedException {
        byte[] body = Json.bytes(request);
        return api.read(limit.take(() -> connection.post(api.path(), "application/json", body)));
    }
}
