package proofroom.packaging.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import proofroom.app.settings.UserSettings;
import proofroom.app.shell.MainWindow;
import proofroom.app.task.TaskRunner;
import proofroom.app.ui.Dialogs;
import proofroom.core.model.Machine;
import proofroom.core.snapshot.Snapshot;

/** The real window, worked by keys from another thread. */
final class DrivenWindow {
    private static final int PATIENCE_S = 30;
    private static final int FIRST_ROWS = 10;
    /** It would warn, among the figures, that JavaFX is on the class path. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    final MainWindow window;
    final Scene scene;

    private DrivenWindow() {
        Machine machine = Machine.current();
        TaskRunner tasks = TaskRunner.forWindow(Dialogs::failure);
        UserSettings settings = new UserSettings(machine, tasks);
        settings.put("author", "Benchmark");
        Stage stage = new Stage();
        window = new MainWindow(stage, machine, settings, tasks);
        window.show(List.of());
        scene = stage.getScene();
    }

    /** What is done with the window. */
    interface Work {
        void with(DrivenWindow window) throws IOException, InterruptedException;
    }

    static void drive(Work work) throws IOException, InterruptedException {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        Platform.startup(() -> {});
        try {
            DrivenWindow driven = ask(DrivenWindow::new);
            work.with(driven);
            act(driven.window::closeProject);
        } finally {
            Platform.exit();
        }
    }

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    /** Does something, and returns the seconds until a frame has been laid out in which a condition holds. */
    double until(Runnable action, BooleanSupplier condition) {
        var reached = new CompletableFuture<Long>();
        Runnable watcher = () -> {
            if (condition.getAsBoolean()) {
                reached.complete(System.nanoTime());
            } else {
                Platform.requestNextPulse();
            }
        };
        long start = System.nanoTime();
        act(() -> {
            action.run();
            scene.addPostLayoutPulseListener(watcher);
            Platform.requestNextPulse();
        });
        long end = reached.orTimeout(PATIENCE_S, TimeUnit.SECONDS).join();
        act(() -> scene.removePostLayoutPulseListener(watcher));
        return (end - start) / 1e9;
    }

    /** The seconds until a project's first rows were drawn, and until its newest run was listed whole. */
    record Opening(double firstRows, double allRows) {}

    /** Opens a project that has a run, and lets the window come to rest. */
    Opening openReview(Path folder) throws InterruptedException {
        double first = until(
                () -> window.open(folder),
                () -> window.project()
                                .filter(open -> open.model()
                                        .workspace()
                                        .project()
                                        .folder()
                                        .equals(folder))
                                .isPresent()
                        && drawnRows() >= FIRST_ROWS);
        double rest = until(() -> {}, () -> {
            Snapshot whole = window.project()
                    .orElseThrow()
                    .selection()
                    .snapshotProperty()
                    .get();
            return whole != null && listed() == whole.run().size();
        });
        Thread.sleep(300);
        return new Opening(first, first + rest);
    }

    /** How many rows Review has, on the JavaFX thread. */
    int listed() {
        return find(TableView.class).map(table -> table.getItems().size()).orElse(0);
    }

    private long drawnRows() {
        return all(TableRow.class)
                .filter(row -> row.isVisible() && !row.isEmpty())
                .count();
    }

    /** On the JavaFX thread. */
    void press(KeyCode key) {
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Event.fireEvent(scene.getRoot(), new KeyEvent(type, "", "", key, false, false, false, false));
        }
    }

    /** The first node of a type, on the JavaFX thread. */
    <T> Optional<T> find(Class<T> type) {
        return all(type).findFirst();
    }

    <T> Stream<T> all(Class<T> type) {
        return below(scene.getRoot()).filter(type::isInstance).map(type::cast);
    }

    private static Stream<Node> below(Node node) {
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(DrivenWindow::below));
    }
}
