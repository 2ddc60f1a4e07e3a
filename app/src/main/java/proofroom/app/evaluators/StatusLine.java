package proofroom.app.evaluators;

import atlantafx.base.theme.Styles;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.concurrent.Task;
import javafx.scene.Node;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Background;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.core.model.SetupException;
import proofroom.viewer.Strings;

/** Runs one job at a time off the JavaFX thread, and says how it went. */
final class StatusLine extends StackPane {
    private static final Strings STRINGS = Strings.of(StatusLine.class);

    private @Nullable Task<?> current;

    /** Takes the place of any job under way. */
    <T> void run(String title, Callable<T> work, Consumer<T> done, Consumer<String> mistaken) {
        clear();
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws Exception {
                return work.call();
            }
        };
        task.setOnSucceeded(event -> finish(task, () -> done.accept(task.getValue())));
        task.setOnFailed(event -> finish(task, () -> {
            if (task.getException() instanceof SetupException mistake) {
                mistaken.accept(String.valueOf(mistake.getMessage()));
            } else {
                Dialogs.failure(task.getException());
            }
        }));
        current = task;
        ProgressIndicator spinner = new ProgressIndicator();
        spinner.setPrefSize(18, 18);
        show(Ui.row(
                10, spinner, Ui.label(title), Ui.button(STRINGS.get("dialog.stop"), null, this::clear, Styles.FLAT)));
        Background.run(Executors.callable(task), ended -> {});
    }

    /** @param style accent for good news, danger for bad */
    void tell(String style, String text) {
        show(Ui.banner(style, text));
    }

    /** Also cancels the job under way. */
    void clear() {
        if (current != null) {
            current.cancel();
            current = null;
        }
        getChildren().clear();
    }

    private void finish(Task<?> task, Runnable report) {
        // A result may already be queued when its task is cancelled.
        if (task.equals(current)) {
            clear();
            report.run();
        }
    }

    private void show(Node node) {
        getChildren().setAll(node);
    }
}
