package proofroom.core.media;

/** A file is empty, cut short, damaged or not what was asked for. The message suits a verdict's reason: it has no path. */
public final class BrokenMediaException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BrokenMediaException(String message) {
        super(message);
    }

    public BrokenMediaException(String message, Throwable cause) {
        super(message, cause);
    }

    public static BrokenMediaException cutShort() {
        return new BrokenMediaException("The file is cut short: it ends before its contents do.");
    }

    public static BrokenMediaException damaged(String how) {
        return new BrokenMediaException("The file is damaged: " + how + ".");
    }
}
