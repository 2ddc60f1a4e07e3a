package proofroom.core.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import proofroom.core.media.ffmpeg.ClipWriter;
import proofroom.core.media.gate.Probe;

/** Whatever is done to a file, it decodes or is called broken: any other exception, a hang or a crash fails here. */
@Timeout(120)
class BrokenFilesTest {
    private static final int ROUNDS = Integer.getInteger("proofroom.rounds", 12);

    @TempDir
    Path folder;

    static List<String> samples() {
        return List.of(
                "alpha_text.png",
                "exif6.jpg",
                "webp_named.png",
                "red.bmp",
                "still.tiff",
                "still.avif",
                "clip.gif",
                "clip.webp",
                "clip.png",
                "silence.wav",
                "tone.mp3",
                "tone.flac",
                "tone.ogg",
                "tone.opus",
                "tone.m4a",
                "tone.aac",
                "vfr.mp4",
                "clip.mov",
                "clip.webm",
                "late_sound.mkv",
                "clip.avi");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aFileThatIsCutShortIsBroken(String name) throws IOException {
        byte[] whole = Samples.bytes(name);
        var random = new Random(name.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            int length = round == 0 ? 0 : random.nextInt(whole.length * 9 / 10);
            Probe probe = probe(Arrays.copyOf(whole, length));
            // Bare AAC says nothing of its length, so a cut between two frames leaves a good, shorter file.
            if (probe.error() != null || !name.equals("tone.aac")) {
                assertThat(probe.error())
                        .as("cut at " + length)
                        .asString()
                        .startsWith("The ")
                        .doesNotContain(folder.toString());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void changedBytesGiveFactsOrAReason(String name) throws IOException {
        var random = new Random(name.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            byte[] bytes = Samples.bytes(name);
            int reach = round % 2 == 0 ? bytes.length : Math.min(400, bytes.length);
            random.ints(1 + round % 5, 0, reach).boxed().toList().forEach(at -> bytes[at] = (byte) random.nextInt());
            Probe probe = probe(bytes);

            assertThat(Stream.of(probe.error(), probe.phash(), probe.durationS()))
                    .anyMatch(Objects::nonNull);
        }
    }

    @Test
    void aPngWithSoundChecksumsButTooFewRowsIsBroken() throws IOException {
        byte[] png = Samples.picture(64, 64, (x, y) -> x * y).png();
        ByteBuffer.wrap(png).putInt(20, 70);

        assertThat(probe(Samples.resealed(png, 8)).error()).asString().contains("can't be decoded");
    }

    @Test
    void sizesBeyondTheLimitsAreRefusedUnderASmallHeap() throws Exception {
        byte[] png = Samples.picture(8, 8, (x, y) -> 0).png();
        ByteBuffer.wrap(png).putInt(16, 50_000).putInt(20, 50_000);
        byte[] gif = Samples.bytes("clip.gif");
        ByteBuffer.wrap(gif).putInt(6, -1);
        byte[] webp = Samples.bytes("clip.webp");
        Arrays.fill(webp, 24, 30, (byte) 0x7F);
        byte[] jpeg = Samples.picture(8, 8, (x, y) -> 0).jpeg(0.5);
        ByteBuffer.wrap(jpeg).putInt(new String(jpeg, StandardCharsets.ISO_8859_1).indexOf("\377\300") + 5, -1);
        ClipWriter.write(folder.resolve("long.mp4"), 1, 2, number -> Samples.picture(16, 16, (x, y) -> 0));
        byte[] mp4 = Files.readAllBytes(folder.resolve("long.mp4"));
        String boxes = new String(mp4, StandardCharsets.ISO_8859_1);
        // One tick a second, and no edit list to trim it by.
        ByteBuffer.wrap(mp4).putInt(boxes.indexOf("mdhd") + 16, 1).put(boxes.indexOf("edts"), "free".getBytes(UTF_8));

        assertThat(probeApart(Samples.resealed(png, 8), gif, webp, jpeg, mp4))
                .hasSize(5)
                .allMatch(line -> line.contains("the limit of"));
    }

    @Test
    void ffmpegSaysNothingOnStandardError() throws Exception {
        byte[] clip = Samples.bytes("clip.mov");
        Arrays.fill(clip, clip.length - 2500, clip.length, (byte) 0x55);

        assertThat(probeApart(clip)).singleElement().asString().startsWith("The file is damaged");
    }

    /** All that another JVM with a small heap prints while probing the files. */
    private List<String> probeApart(byte[]... files) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx48m",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Prober.class.getName()));
        for (byte[] file : files) {
            command.add(
                    Files.write(folder.resolve("file" + command.size()), file).toString());
        }
        try (BufferedReader output =
                new ProcessBuilder(command).redirectErrorStream(true).start().inputReader()) {
            return output.lines().filter(line -> !line.startsWith("Picked up")).toList();
        }
    }

    static final class Prober {
        private Prober() {}

        public static void main(String[] files) {
            Stream.of(files)
                    .forEach(file -> System.out.println(Probe.of(Path.of(file)).error()));
        }
    }

    private Probe probe(byte[] bytes) throws IOException {
        return Probe.of(Files.write(folder.resolve("file"), bytes));
    }
}
