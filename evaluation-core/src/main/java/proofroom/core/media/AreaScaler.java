package proofroom.core.media;

import java.util.Arrays;

/**
 * Scales by averaging areas. Colours are weighted by their alpha, so that invisible ones leave no fringe. FFmpeg's
 * {@code scale} filter does not do that, and differs on opaque pictures too, so it would change evaluators' answers.
 */
final class AreaScaler {
    private AreaScaler() {}

    static Picture scale(Picture source, int width, int height) {
        double stepX = (double) source.width() / width;
        double stepY = (double) source.height() / height;
        int[] scaled = new int[Math.multiplyExact(width, height)];
        float[] band = new float[4 * source.width()];
        for (int y = 0; y < height; y++) {
            Arrays.fill(band, 0);
            for (int row = (int) (y * stepY); row < Math.min(source.height(), (y + 1) * stepY); row++) {
                addRow(source, row, share(row, y, stepY), band);
            }
            for (int x = 0; x < width; x++) {
                scaled[y * width + x] = pixel(band, x, stepX);
            }
        }
        return new Picture(width, height, scaled);
    }

    /** How much of a new pixel an old one makes up, along one axis. */
    private static float share(int old, int scaled, double step) {
        return (float) ((Math.min(old + 1, (scaled + 1) * step) - Math.max(old, scaled * step)) / step);
    }

    private static void addRow(Picture source, int row, float share, float[] band) {
        int[] argb = source.argb();
        for (int at = row * source.width(), i = 0; i < band.length; at++, i += 4) {
            float alpha = (argb[at] >>> 24) * share;
            band[i] += alpha;
            band[i + 1] += (argb[at] >> 16 & 255) * alpha;
            band[i + 2] += (argb[at] >> 8 & 255) * alpha;
            band[i + 3] += (argb[at] & 255) * alpha;
        }
    }

    private static int pixel(float[] band, int x, double step) {
        float alpha = 0;
        float red = 0;
        float green = 0;
        float blue = 0;
        for (int column = (int) (x * step); 4 * column < band.length && column < (x + 1) * step; column++) {
            float share = share(column, x, step);
            alpha += band[4 * column] * share;
            red += band[4 * column + 1] * share;
            green += band[4 * column + 2] * share;
            blue += band[4 * column + 3] * share;
        }
        return alpha <= 0
                ? 0
                : level(alpha) << 24 | level(red / alpha) << 16 | level(green / alpha) << 8 | level(blue / alpha);
    }

    private static int level(float value) {
        return Math.min(255, (int) (value + 0.5f));
    }
}
