package proofroom.viewer.playback;

import java.util.function.LongSupplier;

/**
 * The position in one segment of playing. It runs on the system's timer, which is smooth, and follows the sound
 * device, which is what people hear. Safe for any thread.
 */
final class PlayClock {
    // A device reports its position in steps of some milliseconds.
    private static final double SLACK_S = 0.015;
    // How much faster than the system's timer the clock may run. That covers the drift of any real sound card, and
    // keeps a device that takes samples as fast as they come, as a file does, from speeding up the picture.
    private static final double MOST_GAIN = 0.001;
    private static final double CATCH_UP = 0.02;

    private final LongSupplier nanos;
    private final double fromS;
    private final double speed;
    private boolean running;
    private long startedAt;
    private double correctionS;
    private double latestS;

    PlayClock(LongSupplier nanos, double fromS, double speed) {
        this.nanos = nanos;
        this.fromS = fromS;
        this.speed = speed;
    }

    synchronized void start() {
        if (!running) {
            running = true;
            startedAt = nanos.getAsLong();
        }
    }

    /** Seconds of real time played. Where the sound falls behind, it waits; it never goes back. */
    synchronized double elapsedS() {
        latestS = Math.max(latestS, timerS() + correctionS);
        return latestS;
    }

    /** In the recording's own seconds. */
    double positionS() {
        return fromS + elapsedS() * speed;
    }

    /** The sound device has played this many seconds. */
    synchronized void heard(double seconds) {
        double needed = seconds - timerS();
        if (needed < correctionS - SLACK_S) {
            correctionS = needed;
        } else if (needed > correctionS) {
            correctionS = Math.min(correctionS + (needed - correctionS) * CATCH_UP, timerS() * MOST_GAIN);
        }
    }

    private double timerS() {
        return running ? (nanos.getAsLong() - startedAt) / 1e9 : 0;
    }
}
