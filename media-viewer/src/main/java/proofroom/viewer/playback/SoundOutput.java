package proofroom.viewer.playback;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.AudioReader;

/** Sends one track at a time to the sound device, and keeps a clock in step with what is heard. */
final class SoundOutput {
    private static final int RATE = 48_000;
    private static final int CHANNELS = 2;
    private static final AudioFormat FORMAT = new AudioFormat(RATE, 16, CHANNELS, true, false);
    private static final int CHUNK_FRAMES = RATE / 100;
    private static final int BUFFER_FRAMES = 16 * CHUNK_FRAMES;
    // A real device blocks sooner. One that takes all it is given would get the whole file at once.
    private static final double MOST_AHEAD_S = 0.3;

    private final ReadOnlyBooleanWrapper missing = new ReadOnlyBooleanWrapper();
    // Some devices can be open only once, so a segment waits until the one before it has closed the line.
    private final Object device = new Object();
    // Interruption is not enough to stop a segment: a blocked write swallows it.
    private volatile @Nullable Segment current;
    private volatile double gain = 1;
    private boolean probed;

    /** What to play; after its end the device gets silence, so that it still keeps the time. */
    record Segment(PlayerTrack track, double fromS, double toS, double speed, PlayClock clock) {}

    ReadOnlyBooleanProperty missingProperty() {
        return missing.getReadOnlyProperty();
    }

    /** Finds out whether there is a device, without waiting for the first sound. */
    void probe(PlayerTrack track) {
        if (!probed) {
            probed = true;
            track.recording()
                    .run(
                            () -> report(AudioSystem.isLineSupported(new DataLine.Info(SourceDataLine.class, FORMAT))),
                            track.failed());
        }
    }

    void setGain(double factor) {
        gain = factor;
    }

    /** Starts the segment's clock once the sound flows, or at once where it can't. */
    void play(Segment segment) {
        current = segment;
        segment.track().recording().run(() -> sound(segment), segment.track().failed());
    }

    void stop() {
        current = null;
    }

    private void sound(Segment segment) {
        synchronized (device) {
            if (segment.equals(current)) {
                open().ifPresent(line -> {
                    try (line) {
                        feed(line, segment);
                        line.stop();
                        line.flush();
                    }
                });
            }
            segment.clock().start();
        }
    }

    private Optional<SourceDataLine> open() {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
            line.open(FORMAT, BUFFER_FRAMES * FORMAT.getFrameSize());
            report(true);
            return Optional.of(line);
        } catch (LineUnavailableException | IllegalArgumentException e) {
            report(false);
            return Optional.empty();
        }
    }

    private void report(boolean present) {
        Platform.runLater(() -> missing.set(!present));
    }

    private void feed(SourceDataLine line, Segment segment) {
        try (AudioReader reader = segment.track().recording().file().openAudio(RATE, CHANNELS)) {
            reader.seek(segment.fromS());
            reader.setTempo(segment.speed());
            long total = Math.round((segment.toS() - segment.fromS()) / segment.speed() * RATE);
            float[] samples = new float[CHUNK_FRAMES * CHANNELS];
            ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            line.start();
            for (long written = 0; segment.equals(current); ) {
                if ((double) written / RATE - segment.clock().elapsedS() > MOST_AHEAD_S) {
                    LockSupport.parkNanos(5_000_000);
                } else {
                    int frames = written < total ? (int) Math.min(reader.read(samples), total - written) : 0;
                    encode(samples, frames * CHANNELS, bytes);
                    line.write(bytes.array(), 0, bytes.capacity());
                    written += CHUNK_FRAMES;
                    segment.clock().start();
                }
                segment.clock().heard((double) line.getLongFramePosition() / RATE);
            }
        }
    }

    private void encode(float[] samples, int count, ByteBuffer bytes) {
        double scale = gain * Short.MAX_VALUE;
        for (int i = 0; i < samples.length; i++) {
            long level = i < count ? Math.round(samples[i] * scale) : 0;
            bytes.putShort(i * Short.BYTES, (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, level)));
        }
    }
}
