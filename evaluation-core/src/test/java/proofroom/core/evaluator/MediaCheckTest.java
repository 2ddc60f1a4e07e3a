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
