package proofroom.viewer.playback;

import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import proofroom.core.media.VideoReader;
import proofroom.viewer.picture.Raster;
import proofroom.viewer.picture.ZoomSurface;

/** A reusable image for frames of one size. The decoder fills it; the JavaFX thread then shows it without a copy. */
final class FrameSlot {
    private final PixelBuffer<IntBuffer> pixels;
    private final Image image;

    FrameSlot(int width, int height) {
        pixels = new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
        image = new WritableImage(pixels);
    }

    boolean fits(int width, int height) {
        return pixels.getWidth() == width && pixels.getHeight() == height;
    }

    void fill(VideoReader reader) {
        reader.copyTo(pixels.getBuffer().array());
    }

    /** @param fullSize any frame of the same video */
    void showOn(ZoomSurface surface, Raster fullSize) {
        pixels.updateBuffer(unused -> null);
        surface.show(Raster.standIn(image, fullSize.width(), fullSize.height(), fullSize.isTranslucent()));
    }
}
