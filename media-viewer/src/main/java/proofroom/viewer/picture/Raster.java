package proofroom.viewer.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import proofroom.core.media.Picture;

/** A picture made ready to draw quickly at any zoom. It may be built on any thread. */
public final class Raster implements Cacheable {
    // Graphics cards refuse larger textures.
    private static final int TILE = 4096;
    private static final int SMALLEST_LEVEL = 256;

    private record Tile(int x, int y, Image image) {}

    private record Level(int width, int height, List<Tile> tiles) {}

    private final int width;
    private final int height;
    private final boolean translucent;
    // Each is half the size of the one before: shrinking by more than half in one step would skip pixels.
    private final List<Level> levels;

    private Raster(int width, int height, boolean translucent, List<Level> levels) {
        this.width = width;
        this.height = height;
        this.translucent = translucent;
        this.levels = levels;
    }

    public static Raster of(Picture picture) {
        List<Level> levels = new ArrayList<>(List.of(level(picture)));
        Picture smaller = picture;
        for (int side = Math.max(picture.width(), picture.height()) / 2; side >= SMALLEST_LEVEL; side /= 2) {
            smaller = smaller.scaledToFit(side, side);
            levels.add(level(smaller));
        }
        return new Raster(picture.width(), picture.height(), picture.hasTransparency(), levels);
    }

    /** An image of any resolution that stands for a picture of the given size. */
    public static Raster standIn(Image image, int width, int height, boolean translucent) {
        var level = new Level((int) image.getWidth(), (int) image.getHeight(), List.of(new Tile(0, 0, image)));
        return new Raster(width, height, translucent, List.of(level));
    }

    /** A small picture as one image. */
    public static Image image(Picture picture) {
        return tile(picture, 0, 0).image();
    }

    private static Level level(Picture picture) {
        List<Tile> tiles = new ArrayList<>();
        for (int y = 0; y < picture.height(); y += TILE) {
            for (int x = 0; x < picture.width(); x += TILE) {
                tiles.add(tile(picture, x, y));
            }
        }
        return new Level(picture.width(), picture.height(), tiles);
    }

    private static Tile tile(Picture picture, int x, int y) {
        int wide = Math.min(TILE, picture.width() - x);
        int high = Math.min(TILE, picture.height() - y);
        var image = new WritableImage(wide, high);
        int first = y * picture.width() + x;
        image.getPixelWriter()
                .setPixels(0, 0, wide, high, PixelFormat.getIntArgbInstance(), picture.argb(), first, picture.width());
        return new Tile(x, y, image);
    }

    /** Shrunk to fit a square, from the smallest level that is large enough. Empty where that level is in tiles. */
    public Optional<Picture> within(int side) {
        Level level = smallestLevel(each -> Math.max(each.width(), each.height()) >= side);
        if (level.tiles().size() > 1) {
            return Optional.empty();
        }
        int[] argb = new int[level.width() * level.height()];
        level.tiles()
                .get(0)
                .image()
                .getPixelReader()
                .getPixels(
                        0, 0, level.width(), level.height(), PixelFormat.getIntArgbInstance(), argb, 0, level.width());
        return Optional.of(new Picture(level.width(), level.height(), argb).scaledToFit(side, side));
    }

    /** The full size where none is large enough. */
    private Level smallestLevel(Predicate<Level> largeEnough) {
        return levels.stream().filter(largeEnough).reduce(levels.get(0), (larger, smaller) -> smaller);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isTranslucent() {
        return translucent;
    }

    @Override
    public long bytes() {
        return levels.stream()
                .mapToLong(level -> 4L * level.width() * level.height())
                .sum();
    }

    /** The image that can go on screen just as it is, as a fitted video's frames can, to within a pixel. */
    Optional<Image> readyFor(Placement place) {
        Level level = levels.get(0);
        boolean exact = Math.abs(place.width() * place.density() - level.width()) < 2;
        return exact && !translucent && !place.overflows() && level.tiles().size() == 1
                ? Optional.of(level.tiles().get(0).image())
                : Optional.empty();
    }

    /** @param crisp whether magnified pixels stay squares */
    void draw(GraphicsContext canvas, Placement place, boolean crisp) {
        if (translucent) {
            Checkerboard.fill(canvas, place.visible());
        }
        double screenWidth = place.width() * place.density();
        Level level = smallestLevel(each -> each.width() >= screenWidth);
        boolean oneToOne = Math.abs(screenWidth - level.width()) < 1;
        canvas.setImageSmoothing(!oneToOne && !(crisp && level.width() == width && screenWidth > width));
        for (Tile tile : level.tiles()) {
            drawVisiblePart(canvas, place, tile, place.width() / level.width(), place.height() / level.height());
        }
    }

    private static void drawVisiblePart(GraphicsContext canvas, Placement place, Tile tile, double dx, double dy) {
        double left = Math.max(tile.x(), Math.floor(-place.x() / dx));
        double top = Math.max(tile.y(), Math.floor(-place.y() / dy));
        double right = Math.min(tile.x() + tile.image().getWidth(), Math.ceil((place.viewWidth() - place.x()) / dx));
        double bottom = Math.min(tile.y() + tile.image().getHeight(), Math.ceil((place.viewHeight() - place.y()) / dy));
        if (right > left && bottom > top) {
            double x = place.snap(place.x() + left * dx);
            double y = place.snap(place.y() + top * dy);
            double wide = Math.max(1, place.snap(place.x() + right * dx) - x);
            double high = Math.max(1, place.snap(place.y() + bottom * dy) - y);
            canvas.drawImage(
                    tile.image(), left - tile.x(), top - tile.y(), right - left, bottom - top, x, y, wide, high);
        }
    }
}
