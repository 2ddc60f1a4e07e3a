package proofroom.core.media.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.media.Samples;
import proofroom.core.media.Wav;
import proofroom.core.media.gate.Probe;

/** Files that hold more or less than their headers say. */
class StatedLengthTest {
    private static final String JOINED = "several files joined end to end";

    private final byte[] second = Wav.of(Samples.tone(440, 0.3, 1, 16_000), 16_000, 1);

    @TempDir
    Path folder;

    @Test
    void joinedWavsAreBrokenAndTheTrailingDataIsNamed() throws IOException {
        assertThat(probe(second, second, second).error())
                .asString()
                .contains(JOINED, "64088 bytes of trailing data", "byte 32044");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"streamed.wav", "tone.m4a", "vfr.mp4", "clip.mov", "clip.webm", "late_sound.mkv", "clip.avi"})
    void otherContainersThatAreJoinedAreBroken(String name) throws IOException {
        assertThat(probe(Samples.bytes(name), Samples.bytes(name)).error())
                .asString()
                .contains(JOINED);
    }

    @Test
    void aJoinIsFoundBehindTags() throws IOException {
        assertThat(probe(second, chunk("LIST", 31), second).error()).asString().contains(JOINED);
    }

    @Test
    void soundBeyondTheStatedLengthIsBroken() throws IOException {
        assertThat(probe(claiming(8000)).error()).asString().contains("24000 bytes of trailing data");
    }

    static Stream<byte[]> harmlessEndings() {
        return Stream.of(
                joined(chunk("LIST", 1001), new byte[1], chunk("id3 ", 5000)),
                joined(chunk("LIST", 1001), chunk("cue ", 5000)),
                tag("TAG", 128),
                tag("ID3\3", 3000),
                tag("APETAGEX", 3000),
                new byte[4096],
                "\r\n".getBytes(ISO_8859_1));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("harmlessEndings")
    void tagsAndPaddingMayFollowAWavsSound(byte[] ending) throws IOException {
        assertThat(probe(second, ending).durationS()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 999_999_999, 1L << 30, 2_000_000_000, 1_999_999_964, 0x7FFF_F000L, 0xFFFF_FFFFL})
    void aStreamedWavsPlaceholderIsNoLength(long bytes) throws IOException {
        assertThat(probe(claiming(bytes)).durationS()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {64_000, 100_000_000, 1_382_400_000})
    void aWavThatFallsShortOfARealLengthIsCutShort(long bytes) throws IOException {
        assertThat(probe(claiming(bytes)).error()).asString().contains("cut short");
    }

    @Test
    void anRf64FileIsHeldToTheLengthInItsOwnChunk() throws IOException {
        byte[] sizes = chunk("ds64", 28);
        littleEndian(sizes)
                .putLong(8, 32_072)
                .putLong(16, 32_000)
                .putLong(24, 16_000)
                .putInt(32, 0);
        byte[] rest = Arrays.copyOfRange(claiming(0xFFFF_FFFFL), 12, second.length);
        byte[] rf64 = joined("RF64\377\377\377\377WAVE".getBytes(ISO_8859_1), sizes, rest);

        assertThat(probe(rf64).durationS()).isEqualTo(1);
        assertThat(probe(Arrays.copyOf(rf64, 20_000)).error()).asString().contains("cut short");
        assertThat(probe(rf64, rf64).error()).asString().contains(JOINED);
    }

    /** The second of sound, under a header that gives its data this length. */
    private byte[] claiming(long bytes) {
        byte[] wav = second.clone();
        littleEndian(wav).putInt(4, (int) Math.min(bytes + 36, 0xFFFF_FFFFL)).putInt(40, (int) bytes);
        return wav;
    }

    private static byte[] chunk(String id, int length) {
        byte[] chunk = tag(id, 8 + length);
        littleEndian(chunk).putInt(4, length);
        return chunk;
    }

    private static byte[] tag(String start, int length) {
        return (start + "x".repeat(length - start.length())).getBytes(ISO_8859_1);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] joined(byte[]... parts) {
        var whole = new ByteArrayOutputStream();
        Stream.of(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }

    private Probe probe(byte[]... parts) throws IOException {
        return Probe.of(Files.write(folder.resolve("file"), joined(parts)));
    }
}
