package proofroom.core.model;

/** A file's bytes are no longer those that were recorded, so nothing said about it can be trusted. */
public final class MediaChangedException extends RuntimeException implements Explained {

    private static final long serialVersionUID = 1L;

    private final Message message;

    public MediaChangedException(String path, String recordedSha256, String foundSha256) {
        this(Message.of(
                "%s has changed since it was recorded: its SHA-256 was %s and is now %s. Put the original file back, or start a new run to record the new one.",
                path, recordedSha256, foundSha256));
    }

    /** The first file's message, and how many others have changed too. */
    public MediaChangedException(Message first, int others) {
        this(others == 0 ? first : first.then(Message.of("Other files that have changed: %d.", others)));
    }

    public MediaChangedException(String first, int others) {
        this(Message.text(first), others);
    }

    private MediaChangedException(Message message) {
        super(message.toString());
        this.message = message;
    }

    @Override
    public Message message() {
        return message;
    }
}
