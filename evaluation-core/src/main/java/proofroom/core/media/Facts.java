package proofroom.core.media;

/**
 * What a file's headers say, which is quick to learn. What does not apply is 0.
 *
 * @param width as displayed, with EXIF orientation, rotation and pixel shape applied
 * @param animated whether it plays as video: a video, or a GIF, WebP or PNG of several frames
 * @param frameRate a video's, as stated; {@link VideoReader#frameRate} gives the true one
 */
public record Facts(int width, int height, boolean animated, double frameRate, int sampleRate, int channels) {
    static Facts image(int width, int height, boolean animated) {
        Limits.requireSize(width, height);
        return new Facts(width, height, animated, 0, 0, 0);
    }

    public boolean hasPicture() {
        return width > 0;
    }

    public boolean hasAudio() {
        return channels > 0;
    }
}
