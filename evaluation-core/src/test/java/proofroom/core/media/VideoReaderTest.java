package proofroom.core.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.media.ffmpeg.ClipWriter;
import proofroom.core.media.gate.MediaFile;

class VideoReaderTest {
    @TempDir
    Path folder;

    @Test
    void theFrameAtATimeIsTheOneOnScreen() throws IOException {
        try (VideoReader video = Samples.open("vfr.mp4", folder).openVideo()) {
            assertThat(video.seek(2.05).timeS()).isCloseTo(2.0, within(1e-3));
            assertThat(colourOf(video)).isEqualTo("rgb");
            assertThat(video.previous().orElseThrow().timeS()).isCloseTo(1.9, within(1e-3));
            assertThat(colourOf(video)).isEqualTo("b");
            assertThat(video.seek(1.0).number()).isEqualTo(1);
            assertThat(colourOf(video)).isEqualTo("g");
            assertThat(video.seek(-1).number()).isZero();
            assertThat(colourOf(video)).isEqualTo("r");
            assertThat(video.previous()).isEmpty();
        }
    }

    @Test
    void seeksAndStepsBackAcrossKeyFramesAreExact() throws IOException {
        Path clip = folder.resolve("count.mp4");
        ClipWriter.write(
                clip, 20, 100, number -> Samples.picture(140, 32, (x, y) -> (number >> (x / 20) & 1) * 0xFFFFFF));
        try (VideoReader video = Samples.open(Files.readAllBytes(clip), folder).openVideo()) {
            assertThat(video.durationS()).isCloseTo(5, within(1e-6));
            new Random(7).ints(30, 0, 100).forEach(number -> {
                video.seek(number / 20.0);
                assertThat(numberOn(video.picture())).isEqualTo(number);
            });
            video.seekFrame(99);
            assertThat(video.next()).isEmpty();
            for (int number = 98; video.previous().isPresent(); number--) {
                assertThat(numberOn(video.picture())).isEqualTo(number);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"clip.webm", "clip.avi", "clip.mov", "clip.gif", "clip.webp", "clip.png"})
    void everyFormatPlaysTheSameTenFramesForwardsAndBack(String name) throws IOException {
        MediaFile file = Samples.open(name, folder);
        try (VideoReader video = file.openVideo();
                VideoReader lossless = Samples.open("clip.png", folder).openVideo()) {
            List<Picture> played = new ArrayList<>();
            while (video.next().isPresent()) {
                played.add(video.picture());
                lossless.next();
                assertThat(meanDifference(
                                video.picture().argb(), lossless.picture().argb()))
                        .isLessThan(25);
            }
            assertThat(played).hasSize(10);
            assertThat(played.get(9).argb()).isNotEqualTo(played.get(0).argb());
            assertThat(video.frameRate()).isCloseTo(10, within(0.1));
            for (int number = 8; number >= 0; number--) {
                video.previous();
                assertThat(video.picture().argb()).isEqualTo(played.get(number).argb());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"rotated.mp4, 180, 320", "wide_pixels.mp4, 96, 32"})
    void theSizeIsAsDisplayed(String name, int width, int height) throws IOException {
        MediaFile file = Samples.open(name, folder);

        assertThat(List.of(file.facts().width(), file.picture().width())).containsOnly(width);
        assertThat(List.of(file.facts().height(), file.picture().height())).containsOnly(height);
    }

    @ParameterizedTest
    @CsvSource({"mp4v.mp4, 999", "h264_444.mp4, 999", "rotated.mp4, 999", "mp4v.mp4, 101", "clip.webp, 999"})
    void playbackGetsNearlyThePictureThatChecksSee(String name, int box) throws IOException {
        try (VideoReader video = Samples.open(name, folder).openVideo()) {
            video.fitWithin(box, box);
            video.seek(0.3);
            int[] pixels = new int[video.width() * video.height()];
            video.copyTo(pixels);

            assertThat(meanDifference(pixels, video.picture().argb())).isLessThan(10);
        }
    }

    @Test
    void anInterruptCancelsDecodingAndIsNotRememberedAsDamage() throws IOException {
        MediaFile file = Samples.open("clip.mov", folder);
        Thread.currentThread().interrupt();

        assertThatThrownBy(file::durationS).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(file.durationS()).isCloseTo(1, within(0.1));
    }

    private static String colourOf(VideoReader video) {
        int pixel = video.picture().argb()[0];
        return ((pixel >> 16 & 255) > 100 ? "r" : "")
                + ((pixel >> 8 & 255) > 100 ? "g" : "")
                + ((pixel & 255) > 100 ? "b" : "");
    }

    private static int numberOn(Picture picture) {
        return IntStream.range(0, 7)
                .map(bit -> (picture.argb()[20 * bit + 10] >> 7 & 1) << bit)
                .sum();
    }

    private static double meanDifference(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .map(i -> Picture.difference(one[i], other[i]))
                .average()
                .orElseThrow();
    }
}
