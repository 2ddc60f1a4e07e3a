package proofroom.viewer.picture;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.ImagePattern;

/** What shows through transparency. Both greys are mid tones, so that black and white drawings stay visible. */
final class Checkerboard {
    private static final int SIDE = 16;
    private static final ImagePattern PATTERN = pattern();

    private Checkerboard() {}

    static void fill(GraphicsContext canvas, Rectangle2D area) {
        canvas.setFill(PATTERN);
        canvas.fillRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    }

    private static ImagePattern pattern() {
        var image = new WritableImage(SIDE, SIDE);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                image.getPixelWriter().setArgb(x, y, (x < SIDE / 2) == (y < SIDE / 2) ? 0xFFCCCCCC : 0xFFA3A3A3);
            }
        }
        return new ImagePattern(image, 0, 0, SIDE, SIDE, false);
    }
}
