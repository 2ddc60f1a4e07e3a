package proofroom.app.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.OptionalDouble;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import proofroom.app.project.Notices;
import proofroom.app.task.BackgroundTask;
import proofroom.app.task.TaskProgress;
import proofroom.app.task.TaskRunner;
import proofroom.app.ui.Ui;
import proofroom.viewer.Strings;
import proofroom.viewer.Units;

/** The bottom of the window: each piece of long work with its progress and a Cancel button, or the last notice. */
final class StatusBar extends VBox {
    private static final Strings STRINGS = Strings.of(StatusBar.class);

    private final TaskRunner tasks;
    private final Notices notices;
    private final Label notice = Ui.label("", Styles.TEXT_MUTED);
    private final Hyperlink output = new Hyperlink();
    private final Timeline countingOutput =
            new Timeline(new KeyFrame(javafx.util.Duration.millis(200), event -> countOutput()));

    StatusBar(TaskRunner tasks, Notices notices) {
        this.tasks = tasks;
        this.notices = notices;
        getStyleClass().add("foot");
        notice.textProperty().bind(notices.latestProperty());
        output.setMinWidth(USE_PREF_SIZE);
        output.setOnAction(event -> LogWindow.show(notices.log()));
        countingOutput.setCycleCount(Animation.INDEFINITE);
        tasks.tasksWithProgress().addListener(this::tasksChanged);
    }

    /** Makes its contents anew, in the language of the moment. */
    void rebuild() {
        List<HBox> lines =
                tasks.tasksWithProgress().stream().map(StatusBar::line).toList();
        getChildren().setAll(lines);
        if (lines.isEmpty()) {
            getChildren().add(Ui.row(12, notice, Ui.spacer(), output));
            countingOutput.stop();
        } else {
            lines.get(0).getChildren().add(output);
            countingOutput.play();
        }
        countOutput();
    }

    private void tasksChanged(ListChangeListener.Change<? extends BackgroundTask> change) {
        while (change.next()) {
            if (change.wasAdded()) {
                notices.tell("");
            } else if (change.getRemoved().stream().anyMatch(BackgroundTask::isCancelled)) {
                notices.tell(STRINGS.get("cancelled"));
            }
        }
        rebuild();
    }

    private void countOutput() {
        long printed = notices.log().added();
        Ui.showIf(output, printed > 0);
        output.setText(STRINGS.get("log.lines", printed));
    }

    private static HBox line(BackgroundTask task) {
        ObservableValue<TaskProgress> progress = task.progressProperty();
        Label title = Ui.label("");
        title.textProperty().bind(progress.map(TaskProgress::title));
        ProgressBar bar = Ui.styled(new ProgressBar(), Styles.SMALL);
        bar.setPrefWidth(200);
        bar.progressProperty().bind(progress.map(TaskProgress::share));
        bar.accessibleTextProperty().bind(title.textProperty());
        Label figures = Ui.whole("", Styles.TEXT_MUTED);
        figures.textProperty().bind(progress.map(StatusBar::figures));
        return Ui.row(
                12,
                title,
                bar,
                figures,
                Ui.spacer(),
                Ui.button(STRINGS.get("cancel"), null, task::cancel, Styles.SMALL));
    }

    private static String figures(TaskProgress progress) {
        if (progress.total() == 0) {
            return "";
        }
        String count = STRINGS.get("progress", progress.done(), progress.total());
        OptionalDouble left = progress.secondsLeft();
        return left.isEmpty()
                ? count
                : count + " · " + STRINGS.get("left", Units.duration(Math.ceil(left.getAsDouble())));
    }
}
