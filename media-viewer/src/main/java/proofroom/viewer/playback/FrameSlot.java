package proofroom.viewer.playback;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import proofroom.core.media.VideoReader;
import proofroom.viewer.picture.Raster;
import proofroom.viewer.picture.ZoomSurface;

/** A reusable image for frames of one size. The decoder fills it; the JavaFX thread then shows it without a copy. */
final class FrameSlot {
    private final PixelBuffer<IntBuffer> pixels;
    private final Raster raster;

    FrameSlot(VideoReader reader, Raster firstFrame) {
        int width = reader.width();
        int height = reader.height();
        pixels = new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
        raster = Raster.standIn(
                new WritableImage(pixels), firstFrame.width(), firstFrame.height(), firstFrame.isTranslucent());
    }

    boolean fits(VideoReader reader) {
        return pixels.getWidth() == reader.width() && pixels.getHeight() == reader.height();
    }

    /** @param scratch direct, and big enough for a frame */
    void fill(VideoReader reader, ByteBuffer scratch) {
        reader.copyTo(scratch);
        scratch.duplicate()
                .clear()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(pixels.getBuffer().array());
    }

    void showOn(ZoomSurface surface) {
        pixels.updateBuffer(unused -> null);
        surface.show(raster);
    }
}
