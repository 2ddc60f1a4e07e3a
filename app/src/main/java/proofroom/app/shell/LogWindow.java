package proofroom.app.shell;

import atlantafx.base.theme.Styles;
import java.util.concurrent.atomic.AtomicLong;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.project.OutputLog;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.ReplaceableList;
import proofroom.app.ui.Ui;
import proofroom.viewer.Strings;

/** What the project's own code has printed, kept up to date beside the main window. */
final class LogWindow {
    private static final Strings STRINGS = Strings.of(LogWindow.class);

    private LogWindow() {}

    static void show(OutputLog log) {
        ReplaceableList<String> rows = new ReplaceableList<>();
        ListView<String> lines = Ui.styled(new ListView<>(rows), "code", Styles.DENSE);
        lines.setAccessibleText(STRINGS.get("log"));
        lines.setPlaceholder(Ui.label(STRINGS.get("log.empty"), Styles.TEXT_MUTED));
        AtomicLong seen = new AtomicLong();
        Runnable catchUp = () -> {
            if (seen.getAndSet(log.added()) != seen.get()) {
                rows.replace(log.lines());
                lines.scrollTo(rows.size() - 1);
            }
        };
        Timeline ticks = new Timeline(new KeyFrame(javafx.util.Duration.millis(300), event -> catchUp.run()));
        ticks.setCycleCount(Animation.INDEFINITE);
        VBox.setVgrow(lines, Priority.ALWAYS);
        Button copy = Ui.button(STRINGS.get("log.copy"), Feather.COPY, () -> Ui.copy(String.join("\n", rows)));
        Dialog<ButtonType> dialog = Dialogs.of(STRINGS.get("log"), new VBox(10, lines, copy), null);
        dialog.initModality(Modality.NONE);
        dialog.getDialogPane().setPrefWidth(820);
        dialog.setOnHidden(event -> ticks.stop());
        catchUp.run();
        ticks.play();
        dialog.show();
    }
}
