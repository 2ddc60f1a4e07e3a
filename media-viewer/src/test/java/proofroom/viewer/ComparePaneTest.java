package proofroom.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javafx.scene.Parent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ComparePaneTest extends OnScreen {
    private ComparePane pane;

    @Override
    Parent content() {
        pane = new ComparePane(library);
        return pane;
    }

    @AfterEach
    void stopPlaying() {
        act(pane::clear);
    }

    private void show(CaptionedFile a, CaptionedFile b) {
        act(() -> pane.show(a, b));
        eventually(() -> assertThat(pane.shownProperty().get()).as(this::text).isTrue());
    }

    private void perform(ViewerCommand... commands) {
        act(() -> Arrays.stream(commands).forEach(pane::perform));
    }

    private List<String> leftAndRight() {
        return ask(() -> List.of(colour(0, 0.4, 0.5), colour(0, 0.6, 0.5)));
    }

    @Test
    void aSideWithoutAFileSaysSoInItsPlace() {
        show(null, awkward("red.bmp"));
        perform(ViewerCommand.NEXT_VIEW);

        assertThat(ask(this::text)).contains("No file on this side");
        assertThat(ask(() -> at(visible("zoom-surface").get(0), 0, 0).getX())).isGreaterThanOrEqualTo(WIDTH / 2.0);
    }

    @Test
    void theWipeFollowsItsDividerAndFlipsBetweenWholePictures() {
        show(awkward("red.bmp"), awkward("blue.bmp"));

        perform(ViewerCommand.NEXT_VIEW);
        assertThat(leftAndRight()).containsExactly("red", "blue");
        robot.drag(pointOn("wipe-divider", 0, 0.5, 0.5)).dropBy(-200, 0);
        assertThat(leftAndRight()).containsExactly("blue", "blue");
        perform(ViewerCommand.SWITCH_SIDE);
        assertThat(leftAndRight()).containsExactly("red", "red");
        perform(ViewerCommand.NEXT_VIEW, ViewerCommand.NEXT_VIEW);
        assertThat(ask(() -> List.of(colour(0, 0.5, 0.5), colour(1, 0.5, 0.5)))).containsExactly("red", "blue");
    }

    @Test
    void theDifferenceLightsUpWhatChangedAndTheViewOutlastsTheItem() {
        CaptionedFile plain = drawn("plain", 100, 100, (x, y) -> 0xFF404040);
        show(plain, drawn("patched", 100, 100, (x, y) -> x >= 50 && y >= 25 && y < 75 ? 0xFF4040A4 : 0xFF404040));

        perform(ViewerCommand.NEXT_VIEW, ViewerCommand.NEXT_VIEW);

        eventually(() -> assertThat(text()).contains("25% of the pixels differ, by up to 100 of 255"));
        assertThat(leftAndRight()).containsExactly("black", "red");
        show(plain, drawn("larger", 200, 200, (x, y) -> 0xFF404040));
        eventually(() -> assertThat(text()).contains("No pixel differs. The second picture was scaled"));
    }

    @Test
    void switchingSoundsKeepsThePositionAndMatchesTheLoudness() throws IOException {
        SoundSystem system = SoundSystem.capturing(folder);
        show(tones("quiet", 0.1, 300, 500), tones("loud", 0.8, 300, 600));
        act(() -> player().seek(1.5));
        perform(ViewerCommand.PLAY_OR_PAUSE);
        awaitEnd();
        eventually(() -> assertThat(system.hertz()).isCloseTo(500, within(10.0)));
        double quiet = system.decibels();

        act(() -> player().seek(1.5));
        perform(ViewerCommand.PLAY_OR_PAUSE, ViewerCommand.SWITCH_SIDE);
        awaitEnd();

        eventually(() -> assertThat(system.hertz()).isCloseTo(600, within(10.0)));
        assertThat(system.seconds()).isCloseTo(0.5, within(0.05));
        assertThat(system.decibels()).isCloseTo(quiet, within(0.5));
    }

    @Test
    void videosOfUnlikeRatesAndLengthsShowTheSameMoment() {
        show(awkward("vfr.mp4"), awkward("flash.mp4"));

        act(() -> player().seek(0.55));
        eventually(() ->
                assertThat(text()).contains("frame 2/4 · 0:00.100").containsPattern("frame \\d+/\\d\\d · 0:00.5"));
        assertThat(ask(() -> List.of(colour(0, 0.5, 0.5), colour(1, 0.5, 0.5)))).containsExactly("green", "black");

        act(() -> player().seek(1.85));
        perform(ViewerCommand.PLAY_OR_PAUSE);
        awaitEnd();
        eventually(() -> assertThat(text()).contains("frame 4/4").containsPattern("frame (\\d\\d)/\\1 "));
    }
}
