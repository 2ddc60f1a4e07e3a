package proofroom.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.PixelReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.TestFiles;
import proofroom.core.media.Picture;
import proofroom.core.media.VideoReader;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.model.Mark;
import proofroom.core.model.MediaRecord;

class VideoTest extends OnMediaPane {
    private void expectFrame(String colour, String caption) {
        eventually(() -> {
            assertThat(text()).contains(caption);
            assertThat(colour(0, 0.5, 0.5)).isEqualTo(colour);
        });
    }

    @Test
    void seekingAndSteppingShowTheFrameOnScreenAtThatTime() {
        show(awkward("vfr.mp4"));
        expectFrame("red", "frame 1/4 · 0:00.000");

        perform(ViewerCommand.SECOND_FORWARD);
        expectFrame("green", "frame 2/4 · 0:00.100");
        act(() -> pane.reveal(Mark.of(0, "late", new Mark.Span(2.05, 2.05))));
        expectFrame("white", "frame 4/4 · 0:02.000");
        perform(ViewerCommand.STEP_BACK);
        expectFrame("blue", "frame 3/4 · 0:01.900");
        perform(ViewerCommand.STEP_BACK, ViewerCommand.STEP_BACK, ViewerCommand.STEP_BACK);
        expectFrame("red", "frame 1/4 · 0:00.000");
        perform(ViewerCommand.STEP_FORWARD);
        expectFrame("green", "frame 2/4 · 0:00.100");
    }

    @Test
    void playingShowsEachFrameInTurnAndStopsOnTheLast() {
        show(awkward("vfr.mp4"));

        perform(ViewerCommand.PLAY_OR_PAUSE);

        expectFrame("green", "frame 2/4");
        awaitEnd();
        expectFrame("white", "frame 4/4");
    }

    @Test
    void zoomingAHeldFrameDrawsItAnewAtFullSize() throws IOException {
        CaptionedFile video = captioned("Output", TestFiles.shared("media/formats/video/sample.mp4"));
        show(video);
        perform(ViewerCommand.STEP_FORWARD, ViewerCommand.FIT_OR_ACTUAL);
        Picture whole;
        try (MediaFile file = gate.open(video.record());
                VideoReader reader = file.openVideo()) {
            reader.seekFrame(1);
            whole = reader.picture();
        }

        eventually(() -> {
            Node surface = visible("zoom-surface").get(0);
            Bounds view = surface.getLayoutBounds();
            int left = (int) -Math.rint((view.getWidth() - whole.width()) / 2);
            int top = (int) -Math.rint((view.getHeight() - whole.height()) / 2);
            PixelReader drawn = surface.snapshot(null, null).getPixelReader();
            assertThat(IntStream.range(0, 600)
                            .map(x -> (drawn.getArgb(x, 200) >> 8 & 255)
                                    - (whole.argb()[(top + 200) * whole.width() + left + x] >> 8 & 255))
                            .map(Math::abs)
                            .max()
                            .orElseThrow())
                    .isLessThan(6);
        });
    }

    @Test
    void aRotatedVideoIsUpright() {
        show(awkward("rotated.mp4"));

        assertThat(ask(this::text)).contains("180×320");
        assertThat(ask(() -> argbAt(at(visible("zoom-surface").get(0), 0.25, 0.5))))
                .isEqualTo(0xFFDCDCDC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"red_then_blue.gif", "red_then_blue.png"})
    void anAnimatedImageStepsLikeAVideo(String file) {
        show(awkward(file));
        expectFrame("red", "frame 1/2");

        perform(ViewerCommand.STEP_FORWARD);

        expectFrame("blue", "frame 2/2");
    }

    @ParameterizedTest
    @CsvSource({"en, The file can't be decoded, The file is cut short", "ko, 파일을 디코딩할 수 없습니다, 파일이 잘렸습니다"})
    void aVideoCutShortSaysWhyInTheWindowsLanguage(Locale language, String title, String reason) throws IOException {
        byte[] whole = Files.readAllBytes(TestFiles.awkward("flash.mp4", folder));
        CaptionedFile cut =
                captioned("Output", TestFiles.write(folder.resolve("cut.mp4"), Arrays.copyOf(whole, whole.length / 2)));
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(language);

            act(() -> pane.show(List.of(cut)));

            eventually(() -> assertThat(text()).contains(title, reason));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void closingTheLibraryEndsTheThreadsOfAVideoThatIsStillShown() {
        show(awkward("flash.mp4"));
        assertThat(viewerThreads()).contains("viewer-playback");

        library.close();

        eventually(() -> assertThat(viewerThreads()).isEmpty());
    }

    private static List<String> viewerThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("viewer-"))
                .toList();
    }

    @Test
    void theAwkwardFilesPlay() {
        Stream.of(
                        "flash.mp4",
                        "frozen.mp4",
                        "h264_444.mp4",
                        "mp4v.mp4",
                        "rotated.mp4",
                        "silence.wav",
                        "streamed.wav",
                        "vbr_noxing.mp3")
                .map(this::awkward)
                .forEach(this::playStartAndEnd);
    }

    @Test
    void everyPublicRecordingPlaysToItsExpectedEnd() throws IOException {
        List<String[]> rows = Files.readAllLines(TestFiles.shared("media/expected.csv")).stream()
                .map(line -> line.split(",", -1))
                .filter(row -> row[1].equals("audio") || row[1].equals("video"))
                .toList();
        assertThat(rows).isNotEmpty();

        for (String[] row : rows) {
            playStartAndEnd(captioned(row[0], TestFiles.shared("media/" + row[0])));
            assertThat(ask(this::position)).as(row[0]).isCloseTo(Double.parseDouble(row[5]), within(0.1));
        }
        playStartAndEnd(captioned("WebP", TestFiles.shared("media/formats/image/anim.webp")));
    }

    private void playStartAndEnd(CaptionedFile recording) {
        show(recording);
        perform(ViewerCommand.PLAY_OR_PAUSE);
        eventually(() -> assertThat(position()).as(this::text).isPositive());
        act(() -> player().seek(player().lengthProperty().get() - 0.03));
        awaitEnd();
        eventually(() -> {
            assertThat(pane.shownProperty().get()).as(this::text).isTrue();
            if (recording.record().kind() != MediaRecord.Kind.AUDIO) {
                assertThat(text()).containsPattern("frame (\\d+)/\\1 ");
            }
        });
    }
}
