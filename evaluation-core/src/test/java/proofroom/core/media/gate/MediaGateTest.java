package proofroom.core.media.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.text.Normalizer;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.TestFiles;
import proofroom.core.media.Samples;
import proofroom.core.media.Wav;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.MediaRecord.Role;

class MediaGateTest {
    @TempDir
    Path folder;

    private MediaGate gate;

    @BeforeEach
    void openGate() {
        gate = new MediaGate(folder, 0xFFFFFF);
    }

    @Test
    void aRecordHoldsTheTrueFormatAndAPathInsideTheProject() throws IOException {
        Path file = TestFiles.awkwardAs("jpeg_named.png", folder.resolve("out/a.png"));

        assertThat(gate.record(file, Role.OUTPUT))
                .isEqualTo(new MediaRecord(
                        Role.OUTPUT,
                        Kind.IMAGE,
                        "out/a.png",
                        "image/jpeg",
                        Files.size(file),
                        Digests.ofBytes(Files.readAllBytes(file))));
        assertThat(gate.pathOf(Path.of("../elsewhere.png")))
                .isEqualTo(folder.resolveSibling("elsewhere.png").toString());
    }

    @Test
    void otherBytesOfTheSameSizeAndTimeAreRefused() throws IOException {
        Path file = TestFiles.awkward("red.bmp", folder);
        FileTime time = Files.getLastModifiedTime(file);
        MediaRecord red = gate.record(file, Role.OUTPUT);
        Files.setLastModifiedTime(TestFiles.awkwardAs("blue.bmp", file), time);

        assertThatThrownBy(() -> gate.open(red))
                .isInstanceOf(MediaChangedException.class)
                .hasMessageContainingAll(
                        "red.bmp", red.sha256(), gate.record(file, Role.OUTPUT).sha256());
    }

    @Test
    void aSmallFileDecodesAsItWasWhenHashed() throws IOException {
        Path file = TestFiles.awkward("red.bmp", folder);
        try (MediaFile red = gate.read(file, Role.OUTPUT)) {
            TestFiles.awkwardAs("blue.bmp", file);

            assertThat(red.picture().argb()[0] >> 16 & 255).isGreaterThan(200);
        }
    }

    @Test
    void aVerifiedFileGivesTheBytesThatWereHashedOrNone() throws IOException {
        Path file = noise("noise.bin", 700_001);
        byte[] bytes = Files.readAllBytes(file);
        MediaRecord noise = gate.record(file, Role.OUTPUT);
        try (MediaFile seen = gate.verify(noise);
                MediaFile unseen = gate.verify(noise);
                var editor = new RandomAccessFile(file.toFile(), "rw")) {
            assertThat(seen.bytes()).isEqualTo(bytes);
            editor.seek(700_000);
            editor.write(~bytes[700_000]);

            assertThat(seen.bytes()).isEqualTo(bytes);
            assertThatThrownBy(unseen::bytes).isInstanceOf(MediaChangedException.class);
            assertThatThrownBy(() -> gate.verify(noise)).isInstanceOf(MediaChangedException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000, 700_000, 17_000_000})
    void aFileThatIsMovedWhileItIsOpenCanStillBeRead(int size) throws IOException {
        Path file = Files.write(folder.resolve("zeros.bin"), new byte[size]);
        try (MediaFile open = gate.verify(gate.record(file, Role.OUTPUT))) {
            Files.move(file, folder.resolve("moved.bin"));

            assertThat(open.bytes()).hasSize(size);
        }
    }

    @Test
    void aBigFileThatChangesWhileItPlaysIsRefused() throws IOException {
        Path file = TestFiles.write(folder.resolve("long.wav"), Wav.of(new float[48_000 * 200], 48_000, 1));
        try (MediaFile whole = gate.read(file, Role.OUTPUT);
                MediaFile changing = gate.read(file, Role.OUTPUT);
                var editor = new RandomAccessFile(file.toFile(), "rw")) {
            assertThat(whole.durationS()).isEqualTo(200);
            editor.seek(15_000_000);
            editor.write(1);

            assertThatThrownBy(changing::durationS).isInstanceOf(MediaChangedException.class);
        }
    }

    @Test
    void aMovedFileIsAbsentUntilItIsRelinked() throws IOException {
        Path file = TestFiles.awkward("red.bmp", folder);
        MediaRecord red = gate.record(file, Role.OUTPUT);
        Path moved = Files.move(file, folder.resolve("moved.bmp"));
        MediaGate relinked = gate.relinked(Map.of(red.sha256(), "moved.bmp"), (path, found) -> true);

        assertThatThrownBy(() -> gate.open(red)).isInstanceOf(NoSuchFileException.class);
        assertThat(relinked.locate(red)).isEqualTo(moved);
        TestFiles.awkwardAs("blue.bmp", file);
        assertThat(relinked.open(red).bytes()).isEqualTo(Samples.bytes("red.bmp"));
    }

    @Test
    void eachNameInAPathMatchesInEitherNormalForm() throws IOException {
        TestFiles.awkwardAs("red.bmp", folder.resolve("가을/" + Normalizer.normalize("세일.bmp", Normalizer.Form.NFD)));

        assertThat(gate.record(Path.of("가을/세일.bmp"), Role.INPUT).kind()).isEqualTo(Kind.IMAGE);
    }

    @Test
    void aPlaylistIsNotMediaWhateverItsName() throws IOException {
        TestFiles.awkward("flash.mp4", folder);
        Path list = TestFiles.write(folder.resolve("list.mp4"), "ffconcat version 1.0\nfile flash.mp4\n");

        assertThat(Probe.of(list).kind()).isNull();
        assertThat(Probe.of(list).error()).asString().isEqualTo("The file is not media of a known format.");
    }

    @Test
    void aProbeHasEveryKeyEvenForAFileThatIsNotThere() {
        assertThat(Json.tree(Probe.of(folder.resolve("gone.png"))).fieldNames())
                .toIterable()
                .containsExactly(
                        "path", "kind", "format", "bytes", "sha256", "width", "height", "duration_s", "phash", "error");
    }

    private Path noise(String name, int size) throws IOException {
        byte[] bytes = new byte[size];
        new Random(name.hashCode()).nextBytes(bytes);
        return Files.write(folder.resolve(name), bytes);
    }
}
