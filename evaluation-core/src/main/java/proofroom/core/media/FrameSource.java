package proofroom.core.media;

import java.nio.ByteBuffer;

/** What a {@link VideoReader} reads from: frames that can be reached by number. */
public interface FrameSource extends AutoCloseable {
    /** When each frame appears, rising, and last when the final one ends. There is at least one frame. */
    double[] times();

    /** Decodes a frame and makes it the current one. */
    void moveTo(int number);

    /** The current frame, upright and at this size. */
    Picture picture(int width, int height);

    /** The same as premultiplied BGRA, into a direct buffer that is big enough. */
    default void copyTo(ByteBuffer bgra, int width, int height) {
        picture(width, height).copyTo(bgra);
    }

    @Override
    void close();
}
