package proofroom.app.project;

import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import proofroom.app.settings.UserSettings;
import proofroom.app.ui.Latest;
import proofroom.app.ui.Stepwise;
import proofroom.core.model.Machine;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.project.Project;
import proofroom.core.snapshot.Snapshot;
import proofroom.core.workspace.Workspace;
import proofroom.viewer.MediaLibrary;

/** A project in the window. Confined to the JavaFX thread; {@link #workspace} is for background work. */
public final class OpenProject {
    /** Enough rows to fill the screen while the rest of a large run is read. */
    private static final int FIRST_ROWS = 200;
    /** Reading the rest waits this long, as it would take the processor from drawing them. */
    private static final Duration TIME_TO_DRAW = Duration.millis(200);

    private final Workspace workspace;
    private final Machine machine;
    private final UserSettings settings;
    private final Activities activities;
    private final MediaLibrary library;
    private final ProjectWatcher watcher;
    private final Latest firstRows = new Latest();
    private final PauseTransition drawingFirstRows = new PauseTransition();
    private final Latest wholeRun = new Latest();

    private final ReadOnlyObjectWrapper<Project> project;
    private final ReadOnlyStringWrapper mistake = new ReadOnlyStringWrapper("");
    private final ObservableList<Run> runs;
    private final ReadOnlyObjectWrapper<@Nullable Run> run = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<List<Result>> results = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<@Nullable Snapshot> snapshot = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyIntegerWrapper revision = new ReadOnlyIntegerWrapper();
    private final IntegerProperty moves = new SimpleIntegerProperty();
    private final StringProperty screen = new SimpleStringProperty("runs");
    private final StringProperty judge = new SimpleStringProperty("");
    private final ObjectProperty<@Nullable Focus> focus = new SimpleObjectProperty<>();
    /** The store has changed since the run was read. */
    private boolean behind;

    /** What Review is asked to bring forward. Each part is null where it does not matter. */
    public record Focus(
            @Nullable String criterion,
            Verdict.@Nullable Status status,
            @Nullable Integer position) {}

    public OpenProject(
            Workspace workspace, List<Run> storedRuns, Machine machine, UserSettings settings, Activities activities) {
        this.workspace = workspace;
        this.machine = machine;
        this.settings = settings;
        this.activities = activities;
        this.library = new MediaLibrary(workspace::media);
        this.project = new ReadOnlyObjectWrapper<>(workspace.project());
        this.runs = FXCollections.observableArrayList(storedRuns);
        this.watcher = new ProjectWatcher(workspace, this::reloaded, mistake::set, this::stored);
        storedRuns.stream().findFirst().ifPresent(this::choose);
        screen.subscribe((before, now) -> catchUp());
        watcher.start();
    }

    public Workspace workspace() {
        return workspace;
    }

    public Machine machine() {
        return machine;
    }

    public UserSettings settings() {
        return settings;
    }

    public Activities activities() {
        return activities;
    }

    public MediaLibrary library() {
        return library;
    }

    /** The project file as it last read without a mistake. */
    public ReadOnlyObjectProperty<Project> projectProperty() {
        return project.getReadOnlyProperty();
    }

    /** What is wrong with the project file now; empty where nothing is. */
    public ReadOnlyStringProperty mistakeProperty() {
        return mistake.getReadOnlyProperty();
    }

    /** The newest first. */
    public ObservableList<Run> runs() {
        return runs;
    }

    /** The run that Runs and Review show; null until there is one. */
    public ReadOnlyObjectProperty<@Nullable Run> runProperty() {
        return run.getReadOnlyProperty();
    }

    /** That run's results. Of a large run, the first few come ahead of the rest. */
    public ReadOnlyObjectProperty<List<Result>> resultsProperty() {
        return results.getReadOnlyProperty();
    }

    /** All of that run; null while it is being read. */
    public ReadOnlyObjectProperty<@Nullable Snapshot> snapshotProperty() {
        return snapshot.getReadOnlyProperty();
    }

    /** Goes up whenever the store or the project file has changed, in this window or in another process. */
    public ReadOnlyIntegerProperty revisionProperty() {
        return revision.getReadOnlyProperty();
    }

    /** The id of the screen in front. */
    public StringProperty screenProperty() {
        return screen;
    }

    /** The criterion that the Judges screen shows. */
    public StringProperty judgeProperty() {
        return judge;
    }

    public ObjectProperty<@Nullable Focus> focusProperty() {
        return focus;
    }

    public void choose(Run chosen) {
        Run current = run.get();
        if (current != null && current.id().equals(chosen.id())) {
            return;
        }
        if (runs.stream().noneMatch(listed -> listed.id().equals(chosen.id()))) {
            runs.add(0, chosen);
        }
        snapshot.set(null);
        results.set(List.of());
        run.set(chosen);
        drawingFirstRows.stop();
        wholeRun.cancel();
        firstRows.run(() -> workspace.results(chosen, 0, FIRST_ROWS), first -> {
            if (snapshot.get() == null) {
                results.set(first);
                drawingFirstRows.setOnFinished(event -> readOnceDrawn(chosen));
                drawingFirstRows.setDuration(first.size() < chosen.size() ? TIME_TO_DRAW : Duration.ONE);
                drawingFirstRows.playFromStart();
            }
        });
    }

    private void readOnceDrawn(Run chosen) {
        if (Stepwise.isBusy()) {
            drawingFirstRows.playFromStart();
        } else {
            read(chosen.id(), () -> {});
        }
    }

    /** Goes to Review. */
    public void review(Run wanted, Focus on) {
        choose(wanted);
        focus.set(on);
        screen.set("review");
    }

    /** Reads the store again now. Changes are noticed within a second anyway. */
    public void refresh() {
        watcher.look();
    }

    /** Has the files on screen looked for again, as they may be somewhere else now. */
    public void mediaMoved() {
        moves.set(moves.get() + 1);
    }

    public void onMediaMoved(Runnable action) {
        moves.subscribe((before, now) -> action.run());
    }

    /** Reads the project file again though it has not changed, as after installing a model. */
    public void reload() {
        watcher.reload();
    }

    /** Hands the project, and the work under way, to a new one of these, so that the screens made so far can go. */
    public OpenProject renewed() {
        stopFollowing();
        OpenProject next = new OpenProject(workspace, List.copyOf(runs), machine, settings, activities);
        Optional.ofNullable(run.get()).ifPresent(next::choose);
        next.screen.set(screen.get());
        next.reload();
        return next;
    }

    public void close() {
        stopFollowing();
        activities.cancelAll(workspace::close);
    }

    private void stopFollowing() {
        watcher.stop();
        firstRows.cancel();
        drawingFirstRows.stop();
        wholeRun.cancel();
        library.close();
    }

    private void reloaded(Project read) {
        mistake.set("");
        project.set(read);
    }

    private void stored(List<Run> stored, Runnable whenRead) {
        boolean sameRuns = runs.equals(stored);
        if (!sameRuns) {
            runs.setAll(stored);
        }
        revision.set(revision.get() + 1);
        Run current = run.get();
        if (current == null) {
            stored.stream().findFirst().ifPresent(this::choose);
            whenRead.run();
        } else if (sameRuns && screen.get().equals("label")) {
            // Label shows no verdicts, and reading them all after each answer would hold up the next picture.
            behind = true;
            whenRead.run();
        } else {
            read(current.id(), whenRead);
        }
    }

    private void catchUp() {
        Run current = run.get();
        if (behind && current != null) {
            read(current.id(), () -> {});
        }
    }

    private void read(String runId, Runnable whenRead) {
        behind = false;
        wholeRun.run(
                () -> {
                    try {
                        return workspace.snapshot(workspace.find(runId));
                    } finally {
                        whenRead.run();
                    }
                },
                read -> {
                    run.set(read.run());
                    results.set(read.results());
                    snapshot.set(read);
                });
    }
}
