package proofroom.core.evaluator.image;

import static java.util.Objects.requireNonNull;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.Picture;
import proofroom.core.media.pixels.PerceptualHash;
import proofroom.core.media.pixels.Plane;

/** As much of an opaque picture as the comparisons that were asked for need. */
record PictureFeatures(
        PerceptualHash hash,
        @Nullable Picture colours,
        @Nullable Picture detail) {
    private static final int COLOUR_GRID = 16;

    static PictureFeatures of(Picture picture, boolean withColours, boolean withDetail) {
        return new PictureFeatures(
                PerceptualHash.of(picture),
                withColours ? picture.scaledTo(COLOUR_GRID, COLOUR_GRID) : null,
                withDetail ? picture : null);
    }

    /** The mean CIE76 difference between the cells of a coarse grid. The hash is blind to colour. */
    double colourDistanceTo(PictureFeatures other) {
        int[] mine = requireNonNull(colours).argb();
        int[] theirs = requireNonNull(other.colours).argb();
        return IntStream.range(0, mine.length)
                .mapToDouble(i -> Lab.of(mine[i]).distanceTo(Lab.of(theirs[i])))
                .average()
                .orElseThrow();
    }

    /** SSIM, at the smaller of the two widths and of the two heights. */
    double similarityTo(PictureFeatures other) {
        Picture mine = requireNonNull(detail);
        Picture theirs = requireNonNull(other.detail);
        int width = Math.min(mine.width(), theirs.width());
        int height = Math.min(mine.height(), theirs.height());
        return Ssim.of(Plane.luma(mine.scaledTo(width, height)), Plane.luma(theirs.scaledTo(width, height)));
    }

    /** A colour in CIELAB under D65. */
    private record Lab(double lightness, double a, double b) {
        static Lab of(int rgb) {
            double red = linear(rgb >> 16 & 255);
            double green = linear(rgb >> 8 & 255);
            double blue = linear(rgb & 255);
            double x = perceived((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
            double y = perceived(0.2126 * red + 0.7152 * green + 0.0722 * blue);
            double z = perceived((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
            return new Lab(116 * y - 16, 500 * (x - y), 200 * (y - z));
        }

        private static double linear(int level) {
            double value = level / 255.0;
            return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        }

        private static double perceived(double share) {
            return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16.0 / 116;
        }

        double distanceTo(Lab other) {
            return Math.hypot(lightness - other.lightness, Math.hypot(a - other.a, b - other.b));
        }
    }
}
