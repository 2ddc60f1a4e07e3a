package proofroom.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import javafx.scene.Parent;
import org.junit.jupiter.api.AfterEach;

/** The window with a {@link MediaPane}. */
abstract class OnMediaPane extends OnScreen {
    MediaPane pane;

    @Override
    Parent content() {
        pane = new MediaPane(library);
        return pane;
    }

    @AfterEach
    void stopPlaying() {
        act(pane::clear);
    }

    void show(CaptionedFile... files) {
        act(() -> pane.show(List.of(files)));
        eventually(() -> assertThat(pane.shownProperty().get()).as(this::text).isTrue());
    }

    void perform(ViewerCommand... commands) {
        act(() -> Arrays.stream(commands).forEach(pane::perform));
    }
}
