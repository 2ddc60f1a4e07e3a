package proofroom.app;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import proofroom.app.project.ProjectModel;
import proofroom.app.project.ProjectReading;
import proofroom.app.project.RunSelection;
import proofroom.app.task.ManualTasks;
import proofroom.core.Lettered;

/** The parts of an open project over a real store, for testing view models. JavaFX is never started. */
public abstract class WithoutWindow {
    @TempDir
    protected Path folder;

    protected final ManualTasks tasks = new ManualTasks();
    protected Lettered lettered;
    protected ProjectModel project;
    protected RunSelection selection;

    /** @param yaml the project file's evaluators and rules */
    protected void create(String yaml) {
        lettered = new Lettered(folder, yaml);
    }

    /** Opens the project as it is now, with its newest run chosen and read. */
    protected void open() {
        project = new ProjectModel(lettered.workspace, ProjectReading.of(lettered.workspace), tasks.runner);
        selection = new RunSelection(project, tasks.runner);
        tasks.finish();
    }

    @AfterEach
    protected void closeWorkspace() {
        lettered.close();
    }
}
