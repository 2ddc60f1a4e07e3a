package proofroom.core.evaluator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import proofroom.core.media.Samples;

class FirstFrameTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            image_quality                                    | clip.gif  | true
            image_quality, min_sharpness: 1000000            | clip.webp | true
            image_dimensions                                 | clip.mov  | true
            image_matches_reference, reference_file: ref.bmp | clip.webm | true
            image_quality                                    | red.bmp   | false
            video_quality                                    | clip.gif  | false
            media_check, kind: image, decode: true           | clip.gif  | false
            """)
    void aVerdictSaysSoWhenItRestsOnTheFirstFrame(String settings, String sample, boolean says) throws Exception {
        Files.write(folder.resolve("ref.bmp"), Samples.bytes("red.bmp"));

        String reason = new Trial(folder)
                .expecting(Map.of("width", 48))
                .run("{type: " + settings + "}", sample)
                .reason();

        assertThat(reason.endsWith(". Only its first frame was checked."))
                .as(reason)
                .isEqualTo(says);
    }
}
