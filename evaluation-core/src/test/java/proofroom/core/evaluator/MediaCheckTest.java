package proofroom.core.evaluator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import proofroom.core.media.Samples;
import proofroom.core.model.Verdict;

class MediaCheckTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            formats: [png]                  | jpeg_named.png | false | it is jpeg, not png
            formats: [png]                  | webp_named.png | false | it is webp, not png
            formats: [PNG, jpg]             | jpeg_named.png | true  | jpeg
            min_width: 400, max_height: 200 | exif6.jpg      | true  | 400×200
            min_height: 201                 | exif6.jpg      | false | 200 pixels high; `min_height` is 201
            max_width: 180                  | rotated.mp4    | true  | 180×320
            max_bytes: 10                   | red.bmp        | false | `max_bytes` is 10
            max_duration_s: 1               | streamed.wav   | true  | wav, 1 s
            min_duration_s: 6               | vbr_noxing.mp3 | false | It lasts 5.04
            min_duration_s: 1               | red.bmp        | false | still picture
            max_duration_s: 1               | red.bmp        | false | still picture
            min_width: 1                    | tone.m4a       | false | no picture
            kind: video, decode: true       | clip.webp      | true  | 48×32, 1 s
            kind: video                     | red.bmp        | false | an image, not video
            role: input                     | red.bmp        | false | There is no input file
            decode: false                   | cases_bom.csv  | false | not media
            """)
    void itSaysWhatItFound(String settings, String sample, boolean passes, String reason) throws Exception {
        Verdict verdict = new Trial(folder).run("{type: media_check, " + settings + "}", sample);

        assertThat(verdict.reason()).contains(reason);
        assertThat(verdict.passed()).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            min_width: 64, min_duration_s: 1 | red.bmp streamed.wav  | true  | output audio 1: wav, 1 s
            min_width: 65, min_duration_s: 1 | red.bmp streamed.wav  | false | output image 1: It is 64 pixels wide
            min_width: 64, min_duration_s: 2 | red.bmp streamed.wav  | false | output audio 1: It lasts 1 s
            min_duration_s: 1                | red.bmp clip.gif      | true  | output image 2: gif, 48×32, 1 s
            max_bytes: 20000                 | red.bmp streamed.wav  | false | output audio 1: It has 48078 bytes
            kind: image, formats: [bmp]      | red.bmp streamed.wav  | true  | bmp, 64×64
            kind: audio, formats: [wav]      | red.bmp streamed.wav  | true  | wav, 1 s
            kind: audio, formats: [wav]      | streamed.wav tone.mp3 | false | it is mp3, not wav
            kind: video, max_width: 48       | red.bmp clip.gif      | true  | gif, 48×32
            kind: video                      | red.bmp streamed.wav  | false | It is audio, not video
            kind: image, max_duration_s: 9   | red.bmp streamed.wav  | false | still picture
            kind: audio, max_width: 99       | red.bmp streamed.wav  | false | no picture
            kind: image                      | red.bmp cases_bom.csv | false | not media
            """)
    void amongMixedFilesEachSettingAppliesToThoseThatItFits(
            String settings, String samples, boolean passes, String reason) throws Exception {
        String[] names = samples.split(" ", -1);
        Verdict verdict = new Trial(folder)
                .run("{type: media_check, " + settings + "}", Samples.bytes(names[0]), Samples.bytes(names[1]));

        assertThat(verdict.reason()).contains(reason);
        assertThat(verdict.passed()).isEqualTo(passes);
    }

    @Test
    void aBrokenFileIsBlamedAloneAndOnlyWhenItsKindIsChecked() throws Exception {
        byte[] cut = Arrays.copyOf(Samples.bytes("black.png"), 500);
        byte[] voice = Samples.bytes("streamed.wav");

        assertThat(new Trial(folder)
                        .run("{type: media_check, min_duration_s: 1}", cut, voice)
                        .reason())
                .contains("output image 1: The file is cut short", "output audio 1: wav, 1 s");
        assertThat(new Trial(folder)
                        .run("{type: media_check, kind: audio}", cut, voice)
                        .passed())
                .isTrue();
    }

    @Test
    void oneBrokenFileAmongSeveralFailsAndIsNamed() throws Exception {
        byte[] png = Samples.bytes("black.png");
        Verdict verdict = new Trial(folder).run("type: media_check", png, Arrays.copyOf(png, 500));

        assertThat(verdict.failed()).isTrue();
        assertThat(verdict.reason()).contains("output image 2: The file is cut short");
    }

    @Test
    void settingsThatNothingCouldMeetAreMistakes() {
        assertThatThrownBy(() -> new Trial(folder).open("{type: media_check, formats: [pgn]}"))
                .hasMessageContaining("Did you mean `png`?");
        assertThatThrownBy(() -> new Trial(folder).open("{type: media_check, min_width: 9, max_width: 8}"))
                .hasMessageContaining("is above `max_width`");
    }
}
