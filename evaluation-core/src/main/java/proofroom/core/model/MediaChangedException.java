package proofroom.core.model;

/** A file's bytes are no longer those that were recorded, so nothing said about it can be trusted. */
public final class MediaChangedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public MediaChangedException(String path, String recordedSha256, String foundSha256) {
        super("%s has changed since it was recorded: its SHA-256 was %s and is now %s. "
                        .formatted(path, recordedSha256, foundSha256)
                + "Put the original file back, or start a new run to record the new one.");
    }

    /** The first file's message, and how many others have changed too. */
    public MediaChangedException(String first, int others) {
        super(others == 0 ? first : first + " Other files that have changed: " + others + ".");
    }
}
