package proofroom.core.evaluator.ocr.engine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import proofroom.core.media.Picture;
import proofroom.core.media.pixels.Plane;

/** A picture as grey levels, a byte a pixel, in the ways that may turn its text into dark print on light paper. */
final class Renderings {
    /** A mark wider than this share of the picture is taken for background. */
    private static final double WIDEST_STROKE = 1 / 8.0;

    private Renderings() {}

    /** As it is, then its dark marks alone, then its light ones: those two find text on bands and gradients. */
    static List<byte[]> of(Picture picture) {
        Plane luma = Plane.luma(picture);
        int width = luma.width();
        int[] grey = new int[width * luma.height()];
        Arrays.setAll(grey, i -> (int) luma.at(i % width, i / width));
        int reach = (int) (Math.max(width, luma.height()) * WIDEST_STROKE / 2);
        return Stream.of(grey, darkMarks(grey, width, reach), darkMarks(negative(grey), width, reach))
                .map(Renderings::bytes)
                .toList();
    }

    /** The black top-hat along each row: how much darker a pixel is than what closes over it, drawn on white. */
    private static int[] darkMarks(int[] grey, int width, int reach) {
        int[] paper = negative(lightest(negative(lightest(grey, width, reach)), width, reach));
        Arrays.setAll(paper, i -> 255 - (paper[i] - grey[i]));
        return paper;
    }

    /** The lightest level within reach on the same row. Each pass trebles the stretch that a pixel has seen. */
    private static int[] lightest(int[] grey, int width, int reach) {
        int[] light = grey.clone();
        for (int seen = 0; seen < reach; ) {
            int step = Math.min(2 * seen + 1, reach - seen);
            for (int start = 0; start < light.length; start += width) {
                int[] row = Arrays.copyOfRange(light, start, start + width);
                for (int x = 0; x < width; x++) {
                    int beside = Math.max(row[Math.max(0, x - step)], row[Math.min(width - 1, x + step)]);
                    light[start + x] = Math.max(row[x], beside);
                }
            }
            seen += step;
        }
        return light;
    }

    private static int[] negative(int[] grey) {
        int[] negative = new int[grey.length];
        Arrays.setAll(negative, i -> 255 - grey[i]);
        return negative;
    }

    private static byte[] bytes(int[] grey) {
        byte[] bytes = new byte[grey.length];
        for (int i = 0; i < grey.length; i++) {
            bytes[i] = (byte) grey[i];
        }
        return bytes;
    }
}
