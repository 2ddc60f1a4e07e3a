package proofroom.core.evaluator.judge.server;

import proofroom.core.model.Explained;
import proofroom.core.model.Message;

/** One request got no usable answer, though others may. The message suits a missing verdict's reason. */
public final class NoAnswerException extends RuntimeException implements Explained {
    private static final long serialVersionUID = 1L;

    private final Message message;
    private final boolean invalidRequest;
    private final boolean aboutSchema;

    public NoAnswerException(Message message) {
        this(message, false, false);
    }

    NoAnswerException(Message message, boolean invalidRequest, boolean aboutSchema) {
        super(message.toString());
        this.message = message;
        this.invalidRequest = invalidRequest;
        this.aboutSchema = aboutSchema;
    }

    @Override
    public Message message() {
        return message;
    }

    /** Whether the server objected to the request itself, so that a plainer one may be answered. */
    public boolean invalidRequest() {
        return invalidRequest;
    }

    /** Whether the server objected to being asked for structured output. */
    boolean aboutSchema() {
        return aboutSchema;
    }
}
