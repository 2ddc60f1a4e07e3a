package proofroom.app.project;

import java.time.Duration;
import proofroom.app.task.TaskRunner;
import proofroom.app.task.TaskSlot;

/** Looks for changes to the project's files and its store a few times a second, whoever makes them. */
public final class ProjectWatcher {
    private static final Duration PAUSE = Duration.ofMillis(400);

    private final ProjectModel project;
    private final RunSelection selection;
    private final TaskSlot timer;

    public ProjectWatcher(ProjectModel project, RunSelection selection, TaskRunner tasks) {
        this.project = project;
        this.selection = selection;
        this.timer = tasks.newSlot();
    }

    public void start() {
        timer.runAfter(PAUSE, () -> {
            if (selection.mayReadAgain()) {
                project.checkForChanges();
            }
            start();
        });
    }

    public void stop() {
        timer.cancel();
    }
}
