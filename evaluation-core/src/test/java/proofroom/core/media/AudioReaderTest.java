package proofroom.core.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.media.ffmpeg.ClipWriter;
import proofroom.core.media.gate.MediaFile;

class AudioReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"streamed.wav, 1.0", "vbr_noxing.mp3, 5.04"})
    void theDurationIsWhatDecodesAndNotWhatAHeaderClaims(String name, double seconds) throws IOException {
        assertThat(Samples.open(name, folder).durationS()).isCloseTo(seconds, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tone.flac",
                "tone.ogg",
                "tone.opus",
                "tone.m4a",
                "tone.aac",
                "tone.mp3",
                "clip.webm",
                "clip.avi",
                "clip.mov"
            })
    void everyFormatBecomesSpeechWavAtItsPitch(String name) throws IOException {
        MediaFile wav = Samples.open(Samples.open(name, folder).speechWav(), folder);
        try (AudioReader audio = wav.openAudio()) {
            audio.seek(0.3);

            assertThat(List.of(audio.sampleRate(), audio.channels())).containsExactly(16_000, 1);
            assertThat(pitch(read(audio, 8000), 16_000)).isCloseTo(440, within(4.0));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 0.5, 2, 4})
    void aTempoChangesTheLengthAndKeepsThePitch(double tempo) throws IOException {
        try (AudioReader audio = Samples.open(Wav.of(Samples.tone(440, 0.5, 5, 16_000), 16_000, 1), folder)
                .openAudio()) {
            read(audio, 16_000);
            audio.setTempo(tempo);
            float[] rest = read(audio, 300_000);

            assertThat(rest.length / 16_000.0 * tempo).isCloseTo(4, within(0.15));
            assertThat(audio.positionS()).isCloseTo(5, within(0.15));
            assertThat(pitch(rest, 16_000)).isCloseTo(440, within(6.0));
        }
    }

    @Test
    void aSeekLandsOnTheVerySample() throws IOException {
        float[] noise = new float[8000 * 30];
        var random = new Random(3);
        IntStream.range(0, noise.length).forEach(i -> noise[i] = random.nextInt(30_000) / 32_768f);
        try (AudioReader audio = Samples.open(Wav.of(noise, 8000, 1), folder).openAudio()) {
            for (int sample : new int[] {200_001, 777, 123_456}) {
                audio.seek(sample / 8000.0);
                assertThat(read(audio, 50)).isEqualTo(Arrays.copyOfRange(noise, sample, sample + 50));
            }
            audio.seek(31);
            assertThat(read(audio, 50)).isEmpty();
        }
    }

    @Test
    void aFarSeekInAVideosSoundMatchesPlayingUpToThere() throws IOException {
        float[] sound = new float[13 * ClipWriter.SAMPLE_RATE];
        System.arraycopy(
                Samples.tone(440, 0.5, 1, ClipWriter.SAMPLE_RATE),
                0,
                sound,
                12 * ClipWriter.SAMPLE_RATE,
                ClipWriter.SAMPLE_RATE);
        Path clip = folder.resolve("clip.mp4");
        ClipWriter.write(clip, 2, 26, number -> Samples.picture(32, 32, (x, y) -> number), sound);
        try (AudioReader audio = Samples.open(Files.readAllBytes(clip), folder).openAudio(8000, 1)) {
            assertThat(onset(read(audio, 13 * 8000)) / 8000.0).isCloseTo(12, within(0.005));
            audio.seek(11.5);
            assertThat(onset(read(audio, 8000)) / 8000.0).isCloseTo(0.5, within(0.005));
        }
    }

    @Test
    void soundThatStartsAfterItsVideoStaysInSync() throws IOException {
        try (AudioReader audio = Samples.open("late_sound.mkv", folder).openAudio()) {
            assertThat(onset(read(audio, 16_000)) / 16_000.0).isCloseTo(0.5, within(0.005));
        }
    }

    @Test
    void remixingBetweenMonoAndStereoKeepsTheLevel() throws IOException {
        float[] level = new float[4000];
        Arrays.fill(level, 0.5f);
        try (AudioReader up = Samples.open(Wav.of(level, 8000, 1), folder).openAudio(8000, 2);
                AudioReader down = Samples.open(Wav.of(level, 8000, 2), folder).openAudio(8000, 1)) {
            assertThat(read(up, 100)).containsOnly(0.5f);
            assertThat(read(down, 100)).containsOnly(0.5f);
        }
    }

    @Test
    void mp3sOfDifferentRatesJoinedEndToEndPlayThrough() throws IOException {
        var joined = new ByteArrayOutputStream();
        joined.write(Samples.bytes("vbr_noxing.mp3"));
        joined.write(Samples.bytes("tone.mp3"));

        assertThat(Samples.open(joined.toByteArray(), folder).durationS()).isCloseTo(6.1, within(0.2));
    }

    private static float[] read(AudioReader audio, int samples) {
        float[] read = new float[samples];
        return Arrays.copyOf(read, audio.read(read) * audio.channels());
    }

    private static int onset(float[] samples) {
        return IntStream.range(0, samples.length)
                .filter(i -> samples[i] > 0.1)
                .findFirst()
                .orElseThrow();
    }

    private static double pitch(float[] samples, double sampleRate) {
        return IntStream.range(1, samples.length)
                        .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
                        .count()
                * sampleRate
                / samples.length;
    }
}
