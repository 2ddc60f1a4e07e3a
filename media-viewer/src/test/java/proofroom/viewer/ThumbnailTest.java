package proofroom.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.Test;
import proofroom.core.model.MediaRecord;

class ThumbnailTest extends OnScreen {
    private Thumbnail thumbnail;

    @Override
    Parent content() {
        thumbnail = new Thumbnail(library, 96);
        return new StackPane(thumbnail);
    }

    private String middle() {
        return nameOf(argbAt(at(visible("thumbnail").get(0), 0.5, 0.5)));
    }

    @Test
    void aReusedCellShowsItsLatestFile() {
        MediaRecord red = awkward("red.bmp").record();
        MediaRecord blue = awkward("blue.bmp").record();

        act(() -> List.of(red, blue).forEach(thumbnail::show));

        eventually(() -> assertThat(middle()).isEqualTo("blue"));
    }

    @Test
    void aVideoShowsAFrameAndASoundItsWaveform() {
        MediaRecord video = awkward("vfr.mp4").record();
        MediaRecord sound = tones("tone", 0.8, 440).record();

        act(() -> thumbnail.show(video));
        eventually(() -> assertThat(middle()).isEqualTo("green"));
        act(() -> thumbnail.show(sound));

        eventually(() -> assertThat(middle()).isEqualTo("cyan"));
    }

    @Test
    void anOverwrittenFileLosesItsThumbnail() throws IOException {
        MediaRecord red = awkward("red.bmp").record();
        act(() -> thumbnail.show(red));
        eventually(() -> assertThat(middle()).isEqualTo("red"));

        overwriteRedWithBlue();
        act(() -> thumbnail.show(red));

        eventually(() -> assertThat(thumbnail.getAccessibleText()).isEqualTo("The file has changed"));
        assertThat(ask(this::middle)).isNotIn("red", "blue");
    }
}
