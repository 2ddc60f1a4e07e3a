package proofroom.core.media.content;

import proofroom.core.media.Format;

/** Checks a file's length against its own headers, since decoders play a wrong length without complaint. */
public final class StatedLength {
    private StatedLength() {}

    /** @throws BrokenMediaException where the file ends early, or holds sound or video beyond its stated end */
    public static void require(Format format, Content content) {
        Truncation.requireWhole(format, content);
        TrailingData.requireNone(format, content);
    }
}
