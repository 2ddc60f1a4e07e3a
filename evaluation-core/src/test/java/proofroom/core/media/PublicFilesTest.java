package proofroom.core.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import proofroom.core.TestFiles;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.media.gate.Probe;
import proofroom.core.media.pixels.PerceptualHash;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord.Role;

/** Files that others made, against what other tools say of them. */
class PublicFilesTest {
    private final Path folder = TestFiles.shared("media");
    private final MediaGate gate = new MediaGate(folder, 0xFFFFFF);

    @TestFactory
    Stream<DynamicTest> everyFileHasItsExpectedFacts() throws IOException {
        return Files.readAllLines(folder.resolve("expected.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row)));
    }

    private void check(String[] row) throws IOException {
        Probe probe = Probe.of(folder.resolve(row[0]));
        if (row[7].equals("false")) {
            assertThat(probe.error()).as(row[0]).asString().isNotBlank();
            assertThatThrownBy(gate.read(Path.of(row[0]), Role.OUTPUT)::facts).isInstanceOf(BrokenMediaException.class);
            return;
        }
        assertThat(probe.error()).as(row[0]).isNull();
        assertThat(Json.name(probe.kind())).as(row[0]).isEqualTo(row[1]);
        if (!row[2].isEmpty()) {
            assertThat(probe.format().id()).as(row[0]).isEqualTo(row[2]);
        }
        if (!row[3].isEmpty()) {
            Facts facts = gate.read(Path.of(row[0]), Role.OUTPUT).facts();
            assertThat(List.of(probe.width() + "×" + probe.height(), facts.width() + "×" + facts.height()))
                    .as(row[0])
                    .containsOnly(row[3] + "×" + row[4]);
        }
        if (!row[5].isEmpty()) {
            assertThat(probe.durationS()).as(row[0]).isCloseTo(Double.parseDouble(row[5]), within(0.1));
        }
        if (!row[6].isEmpty()) {
            long difference = HexFormat.fromHexDigitsToLong(row[6]) ^ HexFormat.fromHexDigitsToLong(probe.phash());
            assertThat(Long.bitCount(difference)).as(row[0]).isLessThanOrEqualTo(4);
        }
    }

    @Test
    void seekingInAnyOrderShowsTheFramesThatPlayingDoes() throws IOException {
        for (String name : List.of(
                "video/sample.mp4",
                "video/h265_bframes.mp4",
                "video/bear-vp9.webm",
                "video/sample.mkv",
                "video/bt601.mov",
                "image/anim.webp",
                "image/any-disposal.gif")) {
            try (VideoReader video = open("formats/" + name).openVideo()) {
                video.fitWithin(64, 64);
                List<int[]> played = new ArrayList<>();
                while (video.next().isPresent()) {
                    played.add(video.picture().argb());
                }
                assertThat(played).hasSize(video.frameCount());
                new Random(1).ints(6, 0, played.size()).forEach(number -> {
                    video.seek(video.frame(number).timeS());
                    assertThat(video.picture().argb()).as(name + " " + number).isEqualTo(played.get(number));
                });
            }
        }
    }

    @Test
    void aTurnedAndMirroredVideoIsShownAsItsMatrixSays() throws IOException {
        Picture stored = open("formats/video/sample.mp4").picture();
        Picture transposed = Samples.picture(720, 1080, (x, y) -> stored.argb()[x * 1080 + y]);

        assertThat(PerceptualHash.of(
                        open("formats/video/sample_rotate_and_reflect.mp4").picture()))
                .isEqualTo(PerceptualHash.of(transposed));
    }

    @Test
    void theAlphaOfAvifAndHeicComesFromTheirSecondImage() throws IOException {
        assertThat(open("formats/image/abc_color_irot_alpha_irot.avif")
                        .picture()
                        .hasTransparency())
                .isTrue();
        assertThat(open("formats/image/RGBA_10__128x128.heif").picture().hasTransparency())
                .isTrue();
        assertThat(open("formats/image/sofa_grid1x5_420.avif").picture().hasTransparency())
                .isFalse();
    }

    @Test
    void aPngsTextIsReadFromAllThreeKindsOfChunk() throws IOException {
        Map<String, String> plain = open("pngsuite/ct1n0g04.png").texts();

        assertThat(plain).containsEntry("Title", "PngSuite");
        assertThat(open("pngsuite/ctzn0g04.png").texts()).isEqualTo(plain);
        assertThat(open("pngsuite/ctjn0g04.png").texts()).containsEntry("Disclaimer", "フリーウェア。");
    }

    private MediaFile open(String path) throws IOException {
        return gate.read(Path.of(path), Role.OUTPUT);
    }
}
