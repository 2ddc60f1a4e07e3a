package proofroom.core.media.pixels;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import proofroom.core.media.Picture;

/**
 * The 64-bit DCT hash, as the {@code imagehash} library's {@code phash} defines it. Pictures that look alike differ in
 * few bits.
 */
public record PerceptualHash(long bits) {
    private static final int SIDE = 32;
    private static final int KEPT = 8;
    private static final double[] COSINES = IntStream.range(0, KEPT * SIDE)
            .mapToDouble(i -> Math.cos(Math.PI * Math.floorDiv(i, SIDE) * (i % SIDE + 0.5) / SIDE))
            .toArray();

    public static PerceptualHash of(Picture opaque) {
        Plane small = Plane.luma(opaque, SIDE);
        double[] lowest = new double[KEPT * KEPT];
        for (int y = 0; y < SIDE; y++) {
            for (int u = 0; u < KEPT; u++) {
                double alongRow = 0;
                for (int x = 0; x < SIDE; x++) {
                    alongRow += small.at(x, y) * COSINES[u * SIDE + x];
                }
                for (int v = 0; v < KEPT; v++) {
                    lowest[v * KEPT + u] += alongRow * COSINES[v * SIDE + y];
                }
            }
        }
        double[] sorted = lowest.clone();
        Arrays.sort(sorted);
        double median = (sorted[sorted.length / 2 - 1] + sorted[sorted.length / 2]) / 2;
        long bits = 0;
        for (double frequency : lowest) {
            // The margin keeps rounding noise from setting a flat picture's bits.
            bits = bits << 1 | (frequency > median + 1e-6 ? 1 : 0);
        }
        return new PerceptualHash(bits);
    }

    /** From 0 to 64. */
    public int distanceTo(PerceptualHash other) {
        return Long.bitCount(bits ^ other.bits);
    }

    public String hex() {
        return HexFormat.of().toHexDigits(bits);
    }
}
