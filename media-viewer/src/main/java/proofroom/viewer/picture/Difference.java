package proofroom.viewer.picture;

import proofroom.core.media.Picture;

/**
 * Where two pictures differ: black where they agree, and brighter the more they don't.
 *
 * @param share of the pixels that differ at all
 * @param largest the greatest difference in any channel, out of 255
 * @param resized whether the second picture had to be brought to the size of the first
 */
public record Difference(Raster raster, double share, int largest, boolean resized) {
    public static Difference of(Picture first, Picture second) {
        int[] a = first.argb();
        int[] b = second.scaledTo(first.width(), first.height()).argb();
        int[] heat = new int[a.length];
        int differing = 0;
        int largest = 0;
        for (int i = 0; i < a.length; i++) {
            int distance = distance(a[i], b[i]);
            differing += Math.min(1, distance);
            largest = Math.max(largest, distance);
            // The root lifts small differences, which are the ones that can't be seen side by side.
            heat[i] = HeatMapColours.argb(Math.sqrt(distance / 255.0));
        }
        return new Difference(
                Raster.of(new Picture(first.width(), first.height(), heat)),
                (double) differing / a.length,
                largest,
                first.width() != second.width() || first.height() != second.height());
    }

    /** Colours count as far as they are opaque. */
    private static int distance(int a, int b) {
        int most = Math.abs((a >>> 24) - (b >>> 24));
        for (int shift = 0; shift < 24; shift += 8) {
            most = Math.max(most, Math.abs((a >> shift & 255) * (a >>> 24) - (b >> shift & 255) * (b >>> 24)) / 255);
        }
        return most;
    }
}
