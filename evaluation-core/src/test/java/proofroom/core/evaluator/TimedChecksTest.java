package proofroom.core.evaluator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import proofroom.core.TestFiles;
import proofroom.core.media.Samples;
import proofroom.core.media.Wav;
import proofroom.core.media.ffmpeg.ClipWriter;
import proofroom.core.model.Mark;
import proofroom.core.model.Verdict;

class TimedChecksTest {
    private static final int RATE = 16_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            audio_quality                          | silence.wav | false | 100% of it is silent
            audio_quality, min_lufs: -30           | silence.wav | false | too quiet
            audio_quality, max_lufs: -30           | tone.flac   | false | `max_lufs` is -30
            audio_quality, sample_rate: 16000      | silence.wav | true  | 100% silent
            audio_quality, channels: 2             | clip.mov    | false | 1 channel, not 2
            audio_quality                          | tone.ogg    | true  | 0% silent and 0% clipped
            audio_quality                          | flash.mp4   | false | There is no output audio
            video_quality, max_black_s: 0.1        | flash.mp4   | false | black for 0.125 s, from 0.5 to 0.625 s
            video_quality, max_black_s: 0.125      | flash.mp4   | true  | black for 0.125 s at most
            video_quality                          | frozen.mp4  | false | frozen for
            video_quality, max_frozen_s: 1         | vfr.mp4     | false | from 0.1 to 1.9 s
            video_quality, max_frozen_s: 0         | mp4v.mp4    | true  | never black, never frozen
            video_quality, max_scene_cuts: 0       | flash.mp4   | false | 2 scene cuts, the first at 0.5 s
            video_quality, max_scene_cuts: 0       | mp4v.mp4    | true  | 0 scene cuts
            video_quality, min_fps: 12             | clip.gif    | false | 10 frames a second
            video_quality, min_fps: 10             | clip.webp   | true  | 10 frames
            video_quality, has_audio: true         | flash.mp4   | false | no sound track
            video_quality, has_audio: true         | clip.webm   | true  | 10 frames
            video_quality                          | red.bmp     | false | There is no output video
            """)
    void itSaysWhatItFound(String settings, String sample, boolean passes, String reason) throws Exception {
        Verdict verdict = new Trial(folder).run("{type: " + settings + "}", sample);

        assertThat(verdict.reason()).contains(reason);
        assertThat(verdict.passed()).isEqualTo(passes);
    }

    @Test
    void aDropoutAndAnOverloadAreMarkedWhereTheyAre() throws Exception {
        float[] sound = Samples.tone(440, 0.3, 4, RATE);
        Arrays.fill(sound, RATE, 2 * RATE, 0);
        System.arraycopy(Samples.tone(440, 2, 0.5, RATE), 0, sound, 3 * RATE, RATE / 2);

        Verdict verdict = new Trial(folder)
                .run(
                        "{type: audio_quality, max_silence_s: 0.5, max_silence_share: 0.2, max_clipped_share: 0}",
                        Wav.of(sound, RATE, 1));

        assertThat(verdict.marks())
                .containsExactly(
                        Mark.of(0, "silent", new Mark.Span(1, 2)), Mark.of(0, "clipped", new Mark.Span(3, 3.5)));
        assertThat(verdict.evidence("silence_share", Double.class)).contains(0.25);
    }

    @Test
    void aFrozenClipIsMarkedThroughout() throws Exception {
        Verdict verdict = new Trial(folder).run("{type: video_quality, max_frozen_s: 0.2}", "frozen.mp4");

        assertThat(verdict.marks())
                .containsExactly(Mark.of(
                        0,
                        "frozen",
                        new Mark.Span(0, Samples.open("frozen.mp4", folder).durationS())));
    }

    @Test
    void keyFramesDoNotSplitAFreezeButASlowDriftIsNoFreeze() throws Exception {
        Path clip = folder.resolve("clip.mp4");
        String check = "{type: video_quality, max_frozen_s: 1.5}";
        ClipWriter.write(
                clip,
                12,
                48,
                number -> Samples.picture(192, 108, (x, y) -> 0x010101 * (int) (128 + 90 * Math.sin(x * y / 300.0))));
        assertThat(new Trial(folder).run(check, Files.readAllBytes(clip)).reason())
                .contains("frozen for 4 s");

        ClipWriter.write(clip, 12, 48, number -> Samples.picture(192, 108, (x, y) -> (60 + x / 2 + number) * 0x010101));
        assertThat(new Trial(folder).run(check, Files.readAllBytes(clip)).passed())
                .isTrue();
    }

    @Test
    void aPersonWhoSitsStillIsNotFrozen() throws Exception {
        byte[] clip = Files.readAllBytes(TestFiles.shared("media/formats/video/sample.mp4"));

        assertThat(new Trial(folder)
                        .run("{type: video_quality, max_frozen_s: 0.1}", clip)
                        .passed())
                .isTrue();
    }

    @Test
    void aSmallThingThatMovesKeepsAClipFromBeingFrozen() throws Exception {
        Path clip = folder.resolve("dot.mp4");
        ClipWriter.write(
                clip,
                12,
                24,
                number -> Samples.picture(
                        640, 360, (x, y) -> Math.hypot(x - 20 - 4 * number, y - 90) < 5 ? 0xFFFFFF : 0x336699));

        assertThat(new Trial(folder)
                        .run("{type: video_quality, max_frozen_s: 0}", Files.readAllBytes(clip))
                        .passed())
                .isTrue();
    }
}
