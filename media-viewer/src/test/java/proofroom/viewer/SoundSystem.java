package proofroom.viewer;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.condition.OS;
import proofroom.core.TestFiles;

/** ALSA, set up to write what it is sent to a file: 48 kHz, 16 bits, stereo. Each new stretch of sound starts the file anew. */
final class SoundSystem {
    private static final int RATE = 48_000;

    private final Path capture;

    private SoundSystem(Path capture) {
        this.capture = capture;
    }

    /** Skips the test where there is no ALSA library. */
    static SoundSystem capturing(Path folder) throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs(), "needs ALSA");
        Path capture = folder.resolve("heard.raw");
        configure("pcm.default { type file; slave.pcm { type null }; file \"%s\"; format raw }".formatted(capture));
        // Java Sound is asked, since loading its native library from a test would keep Java Sound from loading it.
        assumeTrue(AudioSystem.getMixerInfo().length > 0, "needs the ALSA library");
        return new SoundSystem(capture);
    }

    static void unplug() throws IOException {
        configure("");
    }

    /** ALSA reads its configuration again when the time stamp differs. */
    private static void configure(String text) throws IOException {
        Path file = Path.of(System.getenv("ALSA_CONFIG_PATH"));
        long before = Files.exists(file) ? Files.getLastModifiedTime(file).to(TimeUnit.SECONDS) : 0;
        Files.setLastModifiedTime(TestFiles.write(file, text), FileTime.from(before + 1, TimeUnit.SECONDS));
    }

    /** The left channel, up to where the sound ends. */
    double[] heard() {
        try {
            byte[] bytes = Files.exists(capture) ? Files.readAllBytes(capture) : new byte[0];
            ShortBuffer samples =
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
            int frames = samples.limit() / 2;
            while (frames > 0 && samples.get(2 * frames - 2) == 0) {
                frames--;
            }
            return IntStream.range(0, frames)
                    .mapToDouble(i -> samples.get(2 * i) / 32768.0)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double seconds() {
        return (double) heard().length / RATE;
    }

    /** By counting rising zero crossings. */
    double hertz() {
        double[] samples = heard();
        long rises = IntStream.range(1, samples.length)
                .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
                .count();
        return (double) rises * RATE / Math.max(1, samples.length);
    }

    double decibels() {
        return 10
                * Math.log10(Arrays.stream(heard())
                        .map(sample -> sample * sample)
                        .average()
                        .orElse(0));
    }
}
