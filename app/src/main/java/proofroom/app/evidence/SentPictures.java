package proofroom.app.evidence;

import atlantafx.base.theme.Styles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.task.BackgroundTask;
import proofroom.app.task.TaskRunner;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.judge.SentPicture;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;
import proofroom.core.model.Mark;
import proofroom.core.model.MediaChangedException;
import proofroom.viewer.Strings;
import proofroom.viewer.Units;

/** The pictures that a judge was sent, made again from the verified files. */
final class SentPictures extends VBox {
    private static final Strings STRINGS = Strings.of(SentPictures.class);
    private static final int WIDTH = 96;
    private static final int HEIGHT = 64;

    private final Evidence evidence;
    private final List<SentPicture> pictures;
    private final List<Button> tiles = new ArrayList<>();
    private final List<VBox> captions = new ArrayList<>();
    private final MediaGate media;
    private final TaskRunner tasks;

    /** A picture made again, with a small copy for its tile. */
    private record Remade(Image small, Callable<Image> fullSize, boolean asSent) {}

    SentPictures(Evidence evidence, List<SentPicture> pictures, MediaGate media, TaskRunner tasks) {
        super(4);
        this.evidence = evidence;
        this.pictures = pictures;
        this.media = media;
        this.tasks = tasks;
        pictures.forEach(picture -> getChildren().add(row(picture)));
        BackgroundTask remaking = tasks.run(this::remakeAll, this::show);
        // Stepping quickly through items must not leave a trail of videos being decoded.
        sceneProperty().subscribe((before, scene) -> {
            if (scene == null) {
                remaking.cancel();
            }
        });
    }

    private Node row(SentPicture picture) {
        Button tile = Ui.iconButton(Feather.IMAGE, STRINGS.get("saw.enlarge", label(picture)), () -> {});
        tile.setMinSize(WIDTH + 4, HEIGHT + 4);
        tile.setMaxSize(WIDTH + 4, HEIGHT + 4);
        tile.setDisable(true);
        VBox caption = new VBox(1, name(picture), Ui.paragraph(facts(picture), Styles.TEXT_SMALL, Styles.TEXT_MUTED));
        caption.setAlignment(Pos.CENTER_LEFT);
        tiles.add(tile);
        captions.add(caption);
        return Ui.row(8, tile, Ui.growing(caption));
    }

    /** A frame's name leads to its moment on the timeline. */
    private Node name(SentPicture picture) {
        Optional<Mark> mark = picture.mark();
        if (mark.isEmpty()) {
            return Ui.paragraph(label(picture), Styles.TEXT_SMALL);
        }
        Hyperlink link = Ui.styled(new Hyperlink(label(picture)), Styles.TEXT_SMALL);
        link.setWrapText(true);
        link.setOnAction(event -> evidence.reveal().accept(mark.get()));
        return link;
    }

    private String label(SentPicture picture) {
        return Strings.say(picture.label(evidence.item().media()));
    }

    private static String facts(SentPicture picture) {
        StringJoiner facts = new StringJoiner(" · ")
                .add(picture.mediaType().replace("image/", ""))
                .add(picture.width() + "×" + picture.height())
                .add(Units.bytes(picture.bytes()));
        picture.changes().forEach(change -> facts.add(STRINGS.get("saw." + Json.name(change))));
        return picture.isTheFile() ? facts.add(STRINGS.get("saw.unchanged")).toString() : facts.toString();
    }

    /** Leaves out the pictures of a file that is gone, changed or broken. */
    private Map<Integer, Remade> remakeAll() throws InterruptedException {
        Map<Integer, Remade> byRow = new HashMap<>();
        for (int file : pictures.stream().map(SentPicture::file).distinct().toList()) {
            int[] rows = IntStream.range(0, pictures.size())
                    .filter(row -> pictures.get(row).file() == file)
                    .toArray();
            try (MediaFile source = media.open(evidence.item().media().get(file))) {
                for (int row : rows) {
                    byRow.put(row, remake(pictures.get(row), source));
                }
            } catch (IOException | MediaChangedException | BrokenMediaException e) {
                IntStream.of(rows).forEach(byRow::remove);
            }
        }
        return byRow;
    }

    private static Remade remake(SentPicture picture, MediaFile source) throws IOException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        byte[] bytes = picture.remake(source);
        Image small = new Image(new ByteArrayInputStream(bytes), 2 * WIDTH, 2 * HEIGHT, true, true);
        return new Remade(
                small,
                () -> new Image(new ByteArrayInputStream(bytes)),
                Digests.ofBytes(bytes).equals(picture.sha256()));
    }

    private void show(Map<Integer, Remade> byRow) {
        for (int row = 0; row < pictures.size(); row++) {
            SentPicture picture = pictures.get(row);
            Remade remade = byRow.get(row);
            if (remade == null || !remade.asSent()) {
                String warning = STRINGS.get(remade == null ? "saw.unavailable" : "saw.differs");
                captions.get(row).getChildren().add(Ui.paragraph(warning, Styles.TEXT_SMALL, Styles.WARNING));
            }
            if (remade != null) {
                Button tile = tiles.get(row);
                tile.setGraphic(fitted(remade.small(), WIDTH, HEIGHT));
                tile.setDisable(false);
                tile.setOnAction(event -> tasks.run(remade.fullSize(), full -> enlarge(picture, full)));
            }
        }
    }

    private void enlarge(SentPicture picture, Image image) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        ImageView view = fitted(
                image,
                Math.min(image.getWidth(), screen.getWidth() * 0.8),
                Math.min(image.getHeight(), screen.getHeight() - 240));
        var dialog =
                Dialogs.of(label(picture), new VBox(8, view, Ui.paragraph(facts(picture), Styles.TEXT_MUTED)), null);
        dialog.getDialogPane().setPrefWidth(Math.max(420, view.getLayoutBounds().getWidth() + 48));
        dialog.show();
    }

    private static ImageView fitted(Image image, double width, double height) {
        ImageView view = new ImageView(image);
        view.setPreserveRatio(true);
        view.setFitWidth(width);
        view.setFitHeight(height);
        return view;
    }
}
