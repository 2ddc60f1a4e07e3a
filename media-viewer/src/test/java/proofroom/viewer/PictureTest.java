package proofroom.viewer;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.image.PixelReader;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;
import proofroom.core.TestFiles;
import proofroom.core.model.Mark;

class PictureTest extends OnMediaPane {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    /** Red, with a blue top left corner. */
    private CaptionedFile corner(String name, int side) {
        return drawn(name, side, side, (x, y) -> x < side / 2.5 && y < side / 2.5 ? BLUE : RED);
    }

    @Test
    void aPictureShowsUprightWithItsTrueFacts() {
        CaptionedFile turned = awkward("exif6.jpg");
        show(turned, awkward("jpeg_named.png"));

        assertThat(ask(this::text))
                .contains("jpeg · 400×200 · ", turned.record().sha256().substring(0, 4) + "… verified")
                .doesNotContain("png ·");
    }

    @Test
    void aFileOverwrittenWithItsSizeAndTimeKeptIsNotShownFromTheCache() throws IOException {
        CaptionedFile red = awkward("red.bmp");
        show(red);
        assertThat(ask(() -> colour(0, 0.5, 0.5))).isEqualTo("red");

        overwriteRedWithBlue();
        act(() -> pane.show(List.of(red)));

        eventually(() -> assertThat(text()).contains("The file has changed", "bmp · ", "as recorded"));
        assertThat(ask(() -> visible("zoom-surface"))).isEmpty();
        assertThat(ask(pane.shownProperty()::get)).isFalse();
    }

    @Test
    void absentAndBrokenFilesSayWhyBesideOneThatShows() throws IOException {
        CaptionedFile gone = awkward("blue.bmp");
        Files.delete(folder.resolve("blue.bmp"));
        CaptionedFile empty = captioned("Empty", TestFiles.write(folder.resolve("empty.png"), ""));

        act(() -> pane.show(List.of(gone, empty, awkward("red.bmp"))));

        eventually(() -> assertThat(text()).contains("The file is not there", "blue.bmp", "The file is empty."));
        eventually(() -> assertThat(colour(0, 0.5, 0.5)).isEqualTo("red"));
        assertThat(ask(pane.shownProperty()::get)).isFalse();
    }

    @Test
    void whileBlindNoPathIsAnywhereInTheScene() throws IOException {
        CaptionedFile there = captioned("One", TestFiles.awkwardAs("red.bmp", folder.resolve("secret/secret.bmp")));
        CaptionedFile changed = captioned("Two", TestFiles.awkwardAs("red.bmp", folder.resolve("secret/secret2.bmp")));
        Files.writeString(folder.resolve("secret/secret2.bmp"), "other bytes");
        Supplier<String> everything = () -> nodes(pane, node -> true)
                .map(node -> node.getAccessibleText()
                        + (node instanceof Labeled labeled ? labeled.getText() : "")
                        + node.getAccessibleHelp())
                .collect(joining("\n"));
        act(() -> pane.show(List.of(there, changed)));
        eventually(() -> assertThat(everything.get()).contains("secret/secret.bmp", "The file has changed"));

        act(() -> pane.setBlind(true));

        assertThat(ask(everything::get)).contains("The file has changed").doesNotContain("secret");
    }

    @Test
    void onlyTheLastOfSeveralQuickRequestsShows() {
        CaptionedFile slow = corner("slow", 1500);
        CaptionedFile blue = awkward("blue.bmp");
        act(() -> pane.show(List.of(slow)));
        show(blue);

        assertThat(ask(() -> colour(0, 0.6, 0.6))).isEqualTo("blue");
        assertThat(ask(this::text)).doesNotContain("slow");
    }

    @Test
    void theWheelKeepsWhatIsUnderThePointerAndBothPicturesFollow() {
        show(corner("Output", 1000), corner("Reference", 200));

        act(() -> {
            Node surface = visible("zoom-surface").get(0);
            Point2D pointer = at(surface, 0.2, 0.3);
            surface.fireEvent(new ScrollEvent(
                    ScrollEvent.SCROLL,
                    pointer.getX(),
                    pointer.getY(),
                    0,
                    0,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    0,
                    480,
                    0,
                    480,
                    ScrollEvent.HorizontalTextScrollUnits.NONE,
                    0,
                    ScrollEvent.VerticalTextScrollUnits.NONE,
                    0,
                    0,
                    null));
        });

        eventually(() ->
                assertThat(List.of(colour(0, 0.6, 0.6), colour(1, 0.6, 0.6))).containsOnly("blue"));
    }

    @Test
    void theOverviewMovesTheViewAndTheZoomOutlastsTheItem() {
        show(corner("first", 2400));
        perform(ViewerCommand.FIT_OR_ACTUAL);

        robot.clickOn(pointOn("overview", 0, 0.1, 0.1));
        eventually(() -> assertThat(colour(0, 0.7, 0.7)).isEqualTo("blue"));
        show(drawn("second", 2400, 2400, (x, y) -> x < 960 && y < 960 ? GREEN : RED));

        assertThat(ask(() -> colour(0, 0.7, 0.7))).isEqualTo("green");
        assertThat(ask(this::text)).contains("100%");
    }

    @Test
    void magnifiedPixelsAreNotBlended() {
        show(drawn("stripes", 8, 8, (x, y) -> x % 2 == 0 ? RED : BLUE));

        assertThat(coloursAcross()).containsExactlyInAnyOrder(RED, BLUE);
    }

    @Test
    void whileFactsAreHiddenASmallPictureIsSmoothedLikeALargeOneUntilItIsZoomed() {
        act(() -> pane.setFactsHidden(true));
        show(drawn("stripes", 8, 8, (x, y) -> x % 2 == 0 ? RED : BLUE));
        assertThat(coloursAcross()).hasSizeGreaterThan(2);

        perform(ViewerCommand.FIT_OR_ACTUAL);

        assertThat(coloursAcross()).containsExactlyInAnyOrder(RED, BLUE);
    }

    private Set<Integer> coloursAcross() {
        return ask(() -> {
            Point2D middle = at(visible("zoom-surface").get(0), 0.5, 0.5);
            PixelReader pixels = scene.snapshot(null).getPixelReader();
            return IntStream.range(-150, 150)
                    .mapToObj(dx -> pixels.getArgb((int) middle.getX() + dx, (int) middle.getY()))
                    .collect(toSet());
        });
    }

    @Test
    void aPictureWiderThanATextureShowsToItsEnd() {
        show(drawn("panorama", 9000, 600, (x, y) -> x < 8200 ? RED : GREEN));
        perform(ViewerCommand.FIT_OR_ACTUAL);

        act(() -> pane.reveal(Mark.of(0, "", new Mark.Box(8990, 0, 5, 5))));

        eventually(() -> assertThat(colour(0, 0.5, 0.5)).isEqualTo("green"));
    }

    @Test
    void transparencyShowsACheckerboard() {
        show(drawn("clear", 64, 64, (x, y) -> 0));

        Point2D middle = ask(() -> at(visible("zoom-surface").get(0), 0.5, 0.5));

        assertThat(ask(() -> argbAt(middle))).isNotEqualTo(ask(() -> argbAt(middle.add(8, 0))));
    }

    @Test
    void aBoxLiesOnItsPixelsOfItsOwnFileAndAKeyHidesIt() {
        show(drawn("plain", 500, 500, (x, y) -> RED), corner("marked", 500));

        act(() -> pane.setMarks(List.of(Mark.of(1, "corner", new Mark.Box(0, 0, 200, 200)))));

        Node box = ask(() -> visible("mark-box").get(0));
        assertThat(ask(() -> nameOf(argbAt(at(box, 0.95, 0.95))))).isEqualTo("blue");
        assertThat(ask(() -> nameOf(argbAt(at(box, 1.1, 1.1))))).isEqualTo("red");
        perform(ViewerCommand.OVERLAY);
        assertThat(ask(() -> visible("mark-box"))).isEmpty();
    }
}
