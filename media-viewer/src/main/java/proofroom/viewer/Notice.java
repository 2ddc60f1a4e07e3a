package proofroom.viewer;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.viewer.load.Loaded;

/** Stands where a file would be, and says why it is not. */
final class Notice extends VBox {
    private static final Strings STRINGS = Strings.of(Notice.class);

    private Notice(Node sign, String title, String... lines) {
        getStyleClass().add("notice");
        setMinSize(0, 0);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        getChildren().add(sign);
        add(title, "notice-title");
        for (String line : lines) {
            add(line, "notice-text");
        }
    }

    static Notice loading() {
        return new Notice(new FontIcon(Feather.LOADER), "", STRINGS.get("loading"));
    }

    static Notice noFile() {
        return new Notice(new FontIcon(Feather.SLASH), STRINGS.get("none"));
    }

    /** @param path null where it must not be told */
    static Notice of(Loaded.Unavailable why, @Nullable String path) {
        boolean safe = path != null || why.reason() == Loaded.Reason.BROKEN;
        var notice = new Notice(
                new FontIcon(icon(why.reason())),
                title(why.reason()),
                safe ? why.detail() : "",
                STRINGS.get(key(why.reason()) + ".advice"),
                requireNonNullElse(path, ""));
        notice.getStyleClass().add("problem");
        return notice;
    }

    static String title(Loaded.Reason reason) {
        return STRINGS.get(key(reason));
    }

    /** What became of the digest, for the end of the facts line. */
    static String standing(Loaded.Reason reason) {
        return STRINGS.get(key(reason) + ".digest");
    }

    static Ikon icon(Loaded.Reason reason) {
        return switch (reason) {
            case ABSENT -> Feather.HELP_CIRCLE;
            case CHANGED -> Feather.ALERT_TRIANGLE;
            case BROKEN, TOO_LARGE -> Feather.X_OCTAGON;
            case UNREADABLE -> Feather.LOCK;
        };
    }

    private static String key(Loaded.Reason reason) {
        return "unavailable." + reason.name().toLowerCase(Locale.ROOT);
    }

    private void add(String text, String styleClass) {
        if (!text.isBlank()) {
            Label label = Look.label(styleClass);
            label.setText(text);
            label.setWrapText(true);
            getChildren().add(label);
        }
    }
}
