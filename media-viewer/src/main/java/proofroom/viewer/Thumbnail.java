package proofroom.viewer;

import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.core.model.MediaRecord;
import proofroom.viewer.load.Lane;
import proofroom.viewer.load.Preview;

/** A file in a small square, for table and grid cells that are reused. Where it can't be shown, an icon says why. */
public final class Thumbnail extends StackPane {
    private static final Strings STRINGS = Strings.of(Thumbnail.class);

    private final MediaLibrary library;
    private final double size;
    private final ImageView picture = new ImageView();
    private final FontIcon icon = new FontIcon();
    private final StackPane playBadge = new StackPane(new FontIcon(Feather.PLAY));
    private @Nullable MediaRecord shown;
    private Lane.@Nullable Request request;

    public Thumbnail(MediaLibrary library, double size) {
        this.library = library;
        this.size = size;
        Look.dress(this, "thumbnail");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(size, size);
        setPrefSize(size, size);
        setMaxSize(size, size);
        picture.setFitWidth(size);
        picture.setFitHeight(size);
        picture.setPreserveRatio(true);
        icon.getStyleClass().add(size < 64 ? "small" : "large");
        playBadge.getStyleClass().add("play-badge");
        setAlignment(playBadge, Pos.BOTTOM_RIGHT);
        getChildren().addAll(picture, icon, playBadge);
        display(null, null, null);
    }

    /** Shows a file, or nothing. Showing the same one again checks it again, without a flicker. */
    public void show(@Nullable MediaRecord record) {
        if (request != null) {
            request.cancel();
        }
        if (!Objects.equals(record, shown)) {
            display(null, null, null);
        }
        shown = record;
        int side = (int) Math.ceil(size * Screen.getPrimary().getOutputScaleX());
        request = record == null
                ? null
                : library.preview(
                        record,
                        side,
                        preview -> display(preview, null, STRINGS.get("thumbnail")),
                        why -> display(null, Notice.icon(why.reason()), Notice.title(why.reason())));
    }

    private void display(@Nullable Preview preview, @Nullable Ikon sign, @Nullable String description) {
        picture.setImage(preview == null ? null : preview.image());
        playBadge.setVisible(preview != null && preview.moving());
        icon.setVisible(sign != null);
        if (sign != null) {
            icon.setIconCode(sign);
        }
        setAccessibleText(description);
    }
}
