package proofroom.core.media;

import proofroom.core.model.Message;

/** Sizes well above real use. A few bytes of header can claim anything, so they are checked before memory is spent. */
public final class Limits {
    public static final int PIXELS = 150_000_000;
    private static final int DURATION_S = 6 * 3600;
    private static final int FRAMES = 2_000_000;
    private static final int CHANNELS = 64;
    private static final int SAMPLE_RATE = 768_000;
    /** Of a PNG's texts together, or of a colour profile, once unpacked. */
    public static final int METADATA_BYTES = 8 << 20;
    /** Of a file that has to be in memory at once. */
    public static final int WHOLE_BYTES = 1 << 30;

    private Limits() {}

    public static void requireSize(long width, long height) {
        if (width <= 0 || height <= 0) {
            throw BrokenMediaException.damaged(Message.of("it gives its size as %s×%s", width, height));
        }
        if ((double) width * height > PIXELS) {
            throw new BrokenMediaException(
                    Message.of("The picture is %s×%s, over the limit of 150 megapixels.", width, height));
        }
    }

    public static void requireWhole(long bytes) {
        if (bytes > WHOLE_BYTES) {
            throw new BrokenMediaException(Message.of("The file is over the limit of 1 GB for reading whole."));
        }
    }

    public static void requireSound(int sampleRate, int channels) {
        if (sampleRate < 1000 || sampleRate > SAMPLE_RATE || channels < 1 || channels > CHANNELS) {
            throw BrokenMediaException.damaged(
                    Message.of("it gives its sound as %s channels at %s Hz", channels, sampleRate));
        }
    }

    public static void requireFrames(int count) {
        if (count > FRAMES) {
            throw new BrokenMediaException(Message.of("The video has more frames than the limit of 2 million."));
        }
    }

    public static void requireDuration(double seconds) {
        if (seconds > DURATION_S) {
            throw new BrokenMediaException(Message.of("The file lasts longer than the limit of 6 hours."));
        }
    }
}
