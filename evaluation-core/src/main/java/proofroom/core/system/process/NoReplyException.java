package proofroom.core.system.process;

/** The user's code failed on one request. The message is for the item's missing verdict, and the run goes on. */
public final class NoReplyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NoReplyException(String message) {
        super(message);
    }
}
