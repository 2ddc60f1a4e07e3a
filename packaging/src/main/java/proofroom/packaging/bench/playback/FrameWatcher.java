package proofroom.packaging.bench.playback;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;

/** Reads frame numbers off the screen itself, so a frame counts only if it really appeared. */
public final class FrameWatcher {
    private static final long BETWEEN_LOOKS_NS = 5_000_000;

    private FrameWatcher() {}

    /**
     * @param row one row of pixels across the blocks of a {@link Clips#numbered} video
     * @return when each frame was first seen, in seconds of {@link System#nanoTime}
     */
    public static NavigableMap<Integer, Double> watch(Rectangle row, int lastFrame, double patienceS)
            throws AWTException {
        var robot = new Robot();
        NavigableMap<Integer, Double> seen = new TreeMap<>();
        double deadline = System.nanoTime() / 1e9 + patienceS;
        while (!seen.containsKey(lastFrame) && System.nanoTime() / 1e9 < deadline) {
            BufferedImage pixels = robot.createScreenCapture(row);
            int number = 0;
            for (int bit = 0; bit < Clips.BITS; bit++) {
                int x = (int) ((bit + 0.5) * row.width / Clips.BITS);
                number |= (pixels.getRGB(x, 0) >> 7 & 1) << bit;
            }
            seen.putIfAbsent(number, System.nanoTime() / 1e9);
            LockSupport.parkNanos(BETWEEN_LOOKS_NS);
        }
        return seen;
    }
}
