package proofroom.core.evaluator.judge.server;

/** One request got no usable answer, though others may. The message suits a missing verdict's reason. */
public final class NoAnswerException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean invalidRequest;
    private final boolean aboutSchema;

    public NoAnswerException(String message) {
        this(message, false, false);
    }

    NoAnswerException(String message, boolean invalidRequest, boolean aboutSchema) {
        super(message);
        this.invalidRequest = invalidRequest;
        this.aboutSchema = aboutSchema;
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
