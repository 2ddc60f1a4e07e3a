package proofroom.app.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.OptionalDouble;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import proofroom.app.project.Activities;
import proofroom.app.project.Activity;
import proofroom.app.ui.Ui;
import proofroom.viewer.Strings;
import proofroom.viewer.Units;

/** The foot of the window: each piece of long work with its progress and a Cancel button, or the last notice. */
final class StatusBar extends VBox {
    private static final Strings STRINGS = Strings.of(StatusBar.class);

    private final Activities activities;
    private final Timeline ticks = new Timeline(new KeyFrame(javafx.util.Duration.millis(200), event -> tick()));
    private final Label notice = Ui.label("", Styles.TEXT_MUTED);
    private final Hyperlink output = new Hyperlink();
    private List<Line> lines = List.of();

    StatusBar(Activities activities) {
        this.activities = activities;
        getStyleClass().add("foot");
        notice.textProperty().bind(activities.noticeProperty());
        output.setMinWidth(USE_PREF_SIZE);
        output.setOnAction(event -> LogWindow.show(activities.log()));
        ticks.setCycleCount(Animation.INDEFINITE);
        activities.running().subscribe(this::list);
        list();
    }

    private void list() {
        lines = activities.running().stream().map(Line::new).toList();
        getChildren().setAll(lines);
        if (lines.isEmpty()) {
            getChildren().add(Ui.row(12, notice, Ui.spacer(), output));
            ticks.stop();
        } else {
            lines.get(0).getChildren().add(output);
            ticks.play();
        }
        tick();
    }

    private void tick() {
        lines.forEach(Line::update);
        long printed = activities.log().added();
        Ui.showIf(output, printed > 0);
        output.setText(STRINGS.get("log.lines", printed));
    }

    private static final class Line extends HBox {
        private final Activity activity;
        private final Label title = Ui.label("");
        private final ProgressBar bar = Ui.styled(new ProgressBar(0), Styles.SMALL);
        private final Label figures = Ui.whole("", Styles.TEXT_MUTED);

        Line(Activity activity) {
            super(12);
            this.activity = activity;
            bar.setPrefWidth(200);
            setAlignment(Pos.CENTER_LEFT);
            getChildren()
                    .addAll(
                            title,
                            bar,
                            figures,
                            Ui.spacer(),
                            Ui.button(STRINGS.get("cancel"), null, activity::cancel, Styles.SMALL));
        }

        void update() {
            Activity.State state = activity.state();
            title.setText(state.title());
            bar.setAccessibleText(state.title());
            bar.setProgress(
                    state.total() == 0 ? ProgressBar.INDETERMINATE_PROGRESS : (double) state.done() / state.total());
            OptionalDouble left = state.secondsLeft();
            figures.setText(
                    state.total() == 0
                            ? ""
                            : STRINGS.get("progress", state.done(), state.total())
                                    + (left.isPresent()
                                            ? " · " + STRINGS.get("left", Units.duration(Math.ceil(left.getAsDouble())))
                                            : ""));
        }
    }
}
