package proofroom.core.system.process;

import proofroom.core.model.Explained;
import proofroom.core.model.Message;

/** The user's code failed on one request. The message is for the item's missing verdict, and the run goes on. */
public final class NoReplyException extends RuntimeException implements Explained {
    private static final long serialVersionUID = 1L;

    private final Message message;

    public NoReplyException(Message message) {
        super(message.toString());
        this.message = message;
    }

    @Override
    public Message message() {
        return message;
    }
}
