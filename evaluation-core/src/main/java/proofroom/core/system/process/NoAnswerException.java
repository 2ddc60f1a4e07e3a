package proofroom.core.system.process;

/** The user's code failed on one request. The message is for the item's missing verdict, and the run goes on. */
public final class NoAnswerException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NoAnswerException(String message) {
        super(message);
    }
}
