package proofroom.core.media.pixels;

import java.util.Arrays;
import proofroom.core.media.Picture;

/** One number for each pixel, such as its brightness from 0 to 255. */
public final class Plane {
    private static final int LANCZOS_LOBES = 3;

    private final int width;
    private final int height;
    private final float[] values;

    private Plane(int width, int height, float[] values) {
        this.width = width;
        this.height = height;
        this.values = values;
    }

    /** An opaque picture's brightness, by Rec. 601. */
    public static Plane luma(Picture picture) {
        return luma(picture, 1, 1);
    }

    /** The mean brightness of each block. Part blocks at the right and bottom are left out. */
    private static Plane luma(Picture picture, int blockWidth, int blockHeight) {
        int width = picture.width() / blockWidth;
        int height = picture.height() / blockHeight;
        int[] argb = picture.argb();
        float[] values = new float[width * height];
        int[] line = new int[picture.width()];
        int[] band = new int[picture.width()];
        for (int y = 0; y < height; y++) {
            Arrays.fill(band, 0);
            for (int row = y * blockHeight; row < (y + 1) * blockHeight; row++) {
                System.arraycopy(argb, row * line.length, line, 0, line.length);
                addLuma(line, band);
            }
            for (int x = 0; x < width; x++) {
                float sum = 0;
                for (int column = x * blockWidth; column < (x + 1) * blockWidth; column++) {
                    sum += band[column];
                }
                values[y * width + x] = sum / (blockWidth * blockHeight);
            }
        }
        return new Plane(width, height, values);
    }

    /** Java uses vector instructions here only because both arrays take the same index. */
    private static void addLuma(int[] line, int[] band) {
        for (int x = 0; x < band.length; x++) {
            int pixel = line[x];
            band[x] +=
                    ((pixel >> 16 & 255) * 19_595 + (pixel >> 8 & 255) * 38_470 + (pixel & 255) * 7_471 + 32_768) >> 16;
        }
    }

    /**
     * The brightness at another size, by Lanczos. Averaging blocks first does most of a big reduction cheaply. Stored
     * perceptual hashes rest on this exact result, which FFmpeg's Lanczos scaler does not give.
     */
    public static Plane luma(Picture picture, int side) {
        int blockWidth = Math.max(1, picture.width() / (4 * side));
        int blockHeight = Math.max(1, picture.height() / (4 * side));
        return luma(picture, blockWidth, blockHeight)
                .resampleAndTurn(side, (double) picture.width() / blockWidth)
                .resampleAndTurn(side, (double) picture.height() / blockHeight);
    }

    /** Resamples each row, whose true extent may end in a part block, and swaps the axes for the second pass. */
    private Plane resampleAndTurn(int length, double extent) {
        double step = extent / length;
        double stretch = Math.max(1, step);
        float[] turned = new float[length * height];
        for (int x = 0; x < length; x++) {
            double centre = (x + 0.5) * step;
            int from = Math.max(0, (int) (centre - LANCZOS_LOBES * stretch + 0.5));
            double[] weights = new double[Math.min(width, (int) (centre + LANCZOS_LOBES * stretch + 0.5)) - from];
            Arrays.setAll(weights, i -> lanczos((from + i + 0.5 - centre) / stretch));
            double total = Arrays.stream(weights).sum();
            for (int y = 0; y < height; y++) {
                double sum = 0;
                for (int i = 0; i < weights.length; i++) {
                    sum += weights[i] * values[y * width + from + i];
                }
                turned[x * height + y] = Math.max(0, Math.min(255, Math.round(sum / total)));
            }
        }
        return new Plane(/* width= */ height, /* height= */ length, turned);
    }

    private static double lanczos(double x) {
        double angle = Math.PI * x;
        return x == 0 ? 1 : LANCZOS_LOBES * Math.sin(angle) * Math.sin(angle / LANCZOS_LOBES) / (angle * angle);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public float at(int x, int y) {
        return values[y * width + x];
    }
}
