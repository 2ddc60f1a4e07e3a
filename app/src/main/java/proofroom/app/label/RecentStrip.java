package proofroom.app.label;

import static java.util.Objects.requireNonNullElseGet;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.app.ui.ItemMedia;
import proofroom.app.ui.Ui;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Question;
import proofroom.viewer.MediaLibrary;
import proofroom.viewer.Strings;
import proofroom.viewer.Thumbnail;

/** The last ten answers, the latest first. A click goes back to one, to change it. */
final class RecentStrip extends HBox {
    private static final Strings STRINGS = Strings.of(RecentStrip.class);
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final int SHOWN = 10;
    private static final double SIDE = 52;

    private final SittingViewModel model;
    private final MediaLibrary library;
    /** By label id, so that an answer makes one tile and hashes one file. */
    private Map<String, Button> tiles = Map.of();

    RecentStrip(SittingViewModel model, MediaLibrary library) {
        this.model = model;
        this.library = library;
        getStyleClass().add("recent-strip");
        setMinWidth(0);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        model.saves.subscribe(saves -> update());
        model.index.subscribe(this::update);
    }

    private void update() {
        Map<String, Button> now = new LinkedHashMap<>();
        for (int index : model.sitting.recent(SHOWN)) {
            model.sitting.labelOf(index).ifPresent(label -> {
                Button tile = requireNonNullElseGet(tiles.get(label.id()), () -> tile(index, label));
                tile.pseudoClassStateChanged(CHOSEN, index == model.index.get());
                now.put(label.id(), tile);
            });
        }
        tiles = now;
        getChildren()
                .setAll(
                        now.isEmpty()
                                ? List.of(Ui.label(STRINGS.get("recent.none"), Styles.TEXT_MUTED))
                                : now.values());
    }

    private Button tile(int index, proofroom.core.model.Label label) {
        Question question = model.sitting.criterion().question();
        MediaRecord cover = ItemMedia.cover(model.sitting.items().get(index));
        Thumbnail thumbnail = new Thumbnail(library, SIDE);
        thumbnail.show(cover);
        StackPane picture =
                new StackPane(cover == null ? Ui.styled(Ui.label(String.valueOf(index + 1)), "no-picture") : thumbnail);
        if (label.bookmarked()) {
            Node mark = Ui.styled(new StackPane(new FontIcon(Feather.BOOKMARK)), "bookmark");
            StackPane.setAlignment(mark, Pos.TOP_RIGHT);
            picture.getChildren().add(mark);
        }
        Button tile = Ui.button("", null, () -> model.goTo(index), Styles.FLAT, "recent-tile");
        tile.setGraphic(Ui.styled(new VBox(picture, AnswerViews.badge(label.answer(), question)), "tile-body"));
        tile.setFocusTraversable(false);
        String said = STRINGS.get("recent", index + 1, AnswerViews.describe(label.answer(), question, true));
        return Ui.named(tile, (said + "\n" + label.reason()).strip());
    }
}
