package proofroom.core.model;

/**
 * Something that the user gave or set up can't work. The message names the file, the cause and the remedy, and is shown
 * as it is. Thrown during a run, it stops the run and keeps what is done.
 */
public class SetupException extends RuntimeException implements Explained {

    private static final long serialVersionUID = 1L;

    private final Message message;

    public SetupException(Message message) {
        super(message.toString());
        this.message = message;
    }

    public SetupException(Message message, Throwable cause) {
        super(message.toString(), cause);
        this.message = message;
    }

    public SetupException(String message) {
        this(Message.text(message));
    }

    public SetupException(String message, Throwable cause) {
        this(Message.text(message), cause);
    }

    @Override
    public Message message() {
        return message;
    }
}
