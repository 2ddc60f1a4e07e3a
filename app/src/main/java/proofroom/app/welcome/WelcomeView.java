package proofroom.app.welcome;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.app.ui.Ui;
import proofroom.viewer.Strings;

/** A drop zone, the demo, and the recent projects. */
public final class WelcomeView extends StackPane {
    private static final Strings STRINGS = Strings.of(WelcomeView.class);

    public WelcomeView(List<Path> recent, Consumer<Path> open, Runnable choose, Runnable demo) {
        HBox actions = new HBox(
                10,
                Ui.button(STRINGS.get("open"), Feather.FOLDER, choose, Styles.ACCENT),
                Ui.button(STRINGS.get("demo"), Feather.PLAY_CIRCLE, demo));
        actions.setAlignment(Pos.CENTER);
        VBox zone = Ui.styled(
                Ui.placeholder(Feather.DOWNLOAD, STRINGS.get("drop"), STRINGS.get("drop.what"), actions), "drop-zone");
        VBox column = Ui.styled(
                new VBox(
                        Ui.label("Proofroom", Styles.TITLE_1),
                        Ui.paragraph(STRINGS.get("tagline"), Styles.TEXT_MUTED),
                        zone),
                "welcome");
        if (!recent.isEmpty()) {
            VBox list = new VBox(Ui.label(STRINGS.get("recent"), "overline"));
            recent.forEach(project -> list.getChildren().add(entry(project, open)));
            column.getChildren().add(list);
        }
        ScrollPane scroll = Ui.scrolling(new StackPane(column));
        scroll.setFitToHeight(true);
        getChildren().add(scroll);
    }

    private static Node entry(Path project, Consumer<Path> open) {
        Button entry = Ui.button("", null, () -> open.accept(project), Styles.FLAT, "recent");
        Label where = Ui.label(String.valueOf(project.getParent()), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        where.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        entry.setGraphic(
                Ui.row(10, new FontIcon(Feather.FOLDER), Ui.whole(String.valueOf(project.getFileName())), where));
        entry.setAccessibleText(project.toString());
        entry.setMinWidth(0);
        return Ui.growing(entry);
    }
}
