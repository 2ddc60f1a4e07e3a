package proofroom.app.evaluators;

import atlantafx.base.theme.Styles;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.StackPane;
import proofroom.app.task.TaskRunner;
import proofroom.app.task.TaskSlot;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.core.model.SetupException;
import proofroom.viewer.Strings;

/** Runs one job at a time off the JavaFX thread, and says how it went. */
final class StatusLine extends StackPane {
    private static final Strings STRINGS = Strings.of(StatusLine.class);

    private final TaskSlot job;

    StatusLine(TaskRunner tasks) {
        job = tasks.newSlot();
    }

    /** Takes the place of any job under way. */
    <T> void run(String title, Callable<T> work, Consumer<T> done, Consumer<SetupException> mistaken) {
        job.run(work, result -> {
                    clear();
                    done.accept(result);
                })
                .onFailure(failure -> {
                    clear();
                    if (failure instanceof SetupException mistake) {
                        mistaken.accept(mistake);
                    } else {
                        Dialogs.failure(failure);
                    }
                });
        ProgressIndicator spinner = new ProgressIndicator();
        spinner.setPrefSize(18, 18);
        show(Ui.row(
                10, spinner, Ui.label(title), Ui.button(STRINGS.get("dialog.stop"), null, this::clear, Styles.FLAT)));
    }

    /** @param style accent for good news, danger for bad */
    void tell(String style, String text) {
        show(Ui.banner(style, text));
    }

    /** Also cancels the job under way. */
    void clear() {
        job.cancel();
        getChildren().clear();
    }

    private void show(Node node) {
        getChildren().setAll(node);
    }
}
