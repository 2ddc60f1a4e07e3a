package proofroom.core.evaluator.video;

import proofroom.core.media.Picture;

/** How far two frames of one size are apart, in levels out of 255: on average, and at the pixel that differs most. */
record FrameDifference(double mean, int peak) {
    static FrameDifference between(Picture one, Picture other) {
        int[] these = one.argb();
        int[] those = other.argb();
        double sum = 0;
        int peak = 0;
        for (int i = 0; i < these.length; i++) {
            int difference = Picture.difference(these[i], those[i]);
            sum += difference;
            peak = Math.max(peak, difference);
        }
        return new FrameDifference(sum / these.length, peak);
    }

    boolean isWithin(FrameDifference limit) {
        return mean <= limit.mean && peak <= limit.peak;
    }
}
