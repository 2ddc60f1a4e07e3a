package proofroom.core.media;

import proofroom.core.model.Explained;
import proofroom.core.model.Message;

/**
 * A file is empty, cut short, damaged or not what was asked for. The message suits a verdict's reason: it has no path.
 */
public final class BrokenMediaException extends RuntimeException implements Explained {
    private static final long serialVersionUID = 1L;

    private final Message message;

    public BrokenMediaException(Message message) {
        super(message.toString());
        this.message = message;
    }

    public static BrokenMediaException cutShort() {
        return new BrokenMediaException(Message.of("The file is cut short: it ends before its contents do."));
    }

    /** @param how a clause without a full stop, such as "it holds no frames" */
    public static BrokenMediaException damaged(Message how) {
        return new BrokenMediaException(Message.of("The file is damaged: %s.", how));
    }

    /** As {@link #damaged(Message)}, keeping a library's exception for the log. */
    public static BrokenMediaException damaged(Message how, Throwable cause) {
        BrokenMediaException broken = damaged(how);
        broken.initCause(cause);
        return broken;
    }

    @Override
    public Message message() {
        return message;
    }
}
