package proofroom.core.model;

/**
 * Something that the user gave or set up can't work. The message names the file, the cause and the remedy, and is shown
 * as it is. Thrown during a run, it stops the run and keeps what is done.
 */
public final class SetupException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SetupException(String message) {
        super(message);
    }

    public SetupException(String message, Throwable cause) {
        super(message, cause);
    }
}
