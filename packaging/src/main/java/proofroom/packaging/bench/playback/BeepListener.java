package proofroom.packaging.bench.playback;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.TargetDataLine;

/** Listens for beeps on the default recording device, which must carry the sound that is played. */
public final class BeepListener {
    private static final int RATE = 48_000;
    private static final int LOUD = 3000;

    private BeepListener() {}

    /** When each beep began, in seconds of {@link System#nanoTime}; none where nothing can be recorded. */
    public static List<Double> listen(double seconds) {
        var format = new AudioFormat(RATE, 16, 1, true, true);
        try (TargetDataLine line = AudioSystem.getTargetDataLine(format)) {
            line.open(format, RATE / 10);
            line.start();
            return beeps(line, seconds);
        } catch (LineUnavailableException | IllegalArgumentException e) {
            return List.of();
        }
    }

    private static List<Double> beeps(TargetDataLine line, double seconds) {
        List<Double> beeps = new ArrayList<>();
        ByteBuffer chunk = ByteBuffer.allocate(RATE / 200 * Short.BYTES);
        double deadline = System.nanoTime() / 1e9 + seconds;
        double lastLoud = Double.NEGATIVE_INFINITY;
        for (double now = Double.NEGATIVE_INFINITY; now < deadline; ) {
            int count = line.read(chunk.array(), 0, chunk.capacity()) / Short.BYTES;
            now = System.nanoTime() / 1e9;
            // What waits behind this chunk was recorded after it.
            double chunkEnd = now - (double) line.available() / Short.BYTES / RATE;
            for (int i = 0; i < count; i++) {
                if (Math.abs(chunk.getShort(i * Short.BYTES)) > LOUD) {
                    double at = chunkEnd - (double) (count - i) / RATE;
                    if (at - lastLoud > 0.5) {
                        beeps.add(at);
                    }
                    lastLoud = at;
                }
            }
        }
        return beeps;
    }
}
