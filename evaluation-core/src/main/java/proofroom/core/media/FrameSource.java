package proofroom.core.media;

/** What a {@link VideoReader} reads from: frames that can be reached by number. */
public interface FrameSource extends AutoCloseable {
    /** When each frame appears, rising, and last when the final one ends. There is at least one frame. */
    double[] times();

    /** Decodes a frame and makes it the current one. */
    void moveTo(int number);

    /** The current frame, upright and at this size. */
    Picture picture(int width, int height);

    /** The same with premultiplied alpha, into an array of that size. */
    default void copyTo(int[] argb, int width, int height) {
        System.arraycopy(picture(width, height).argb(), 0, argb, 0, argb.length);
        Picture.premultiply(argb);
    }

    @Override
    void close();
}
