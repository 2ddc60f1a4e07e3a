package proofroom.app.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import proofroom.app.demo.Demo;
import proofroom.app.export.BundleArrival;
import proofroom.app.project.Activities;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.app.welcome.DraftOffer;
import proofroom.core.model.Machine;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.project.ProjectDraft;
import proofroom.core.report.bundle.Bundle;
import proofroom.core.workspace.Sharing;
import proofroom.core.workspace.Workspace;
import proofroom.viewer.Strings;

/** Works out what has been dropped or chosen, and opens it in the background. */
final class Opener {
    private static final Strings STRINGS = Strings.of(Opener.class);

    private final Machine machine;
    private final Activities activities;
    private final BiConsumer<Workspace, List<Run>> opened;
    private final Supplier<Optional<OpenProject>> current;

    Opener(
            Machine machine,
            Activities activities,
            BiConsumer<Workspace, List<Run>> opened,
            Supplier<Optional<OpenProject>> current) {
        this.current = current;
        this.machine = machine;
        this.activities = activities;
        this.opened = opened;
    }

    void open(Path dropped) {
        activities.start(
                STRINGS.get("opening", dropped.toAbsolutePath().normalize().getFileName()),
                activity -> inspect(dropped),
                Runnable::run);
    }

    /** @param written hears of the examples that are not opened */
    void demo(Consumer<List<Path>> written) {
        activities.start(
                STRINGS.get("demo.writing"),
                activity -> Demo.write(
                        machine.home().resolve("demo"),
                        name -> activity.stage(STRINGS.get("demo.writing") + " " + name)),
                projects -> {
                    written.accept(projects.subList(1, projects.size()));
                    open(projects.get(0));
                });
    }

    /** Returns what to do next, on the JavaFX thread. */
    private Runnable inspect(Path dropped) {
        if (Files.notExists(dropped)) {
            throw new SetupException(STRINGS.get("gone", dropped));
        }
        Path absolute = dropped.toAbsolutePath();
        if (Bundle.isOne(absolute)
                || (Files.isRegularFile(absolute) && absolute.toString().endsWith(".zip"))) {
            return () -> current.get()
                    .ifPresentOrElse(
                            project -> BundleArrival.offer(absolute, project, () -> openBundle(absolute)),
                            () -> openBundle(absolute));
        }
        Path folder = Files.isDirectory(absolute) ? absolute : requireNonNull(absolute.getParent());
        if (Files.exists(Project.fileIn(folder))) {
            return openProject(folder);
        }
        ProjectDraft draft = ProjectDraft.of(folder);
        int sharedNames = draft.sharedNames();
        return () -> DraftOffer.show(
                draft,
                sharedNames,
                () -> activities.start(
                        STRINGS.get("opening", folder.getFileName()),
                        activity -> {
                            draft.write();
                            return openProject(folder);
                        },
                        Runnable::run));
    }

    private Runnable openProject(Path folder) {
        try {
            Workspace workspace = Workspace.open(folder, machine);
            List<Run> runs = workspace.runs();
            return () -> opened.accept(workspace, runs);
        } catch (SetupException e) {
            return () -> Dialogs.ask(
                    STRINGS.get("cannot.open", folder.getFileName()),
                    Ui.paragraph(String.valueOf(e.getMessage())),
                    STRINGS.get("retry"),
                    () -> open(folder));
        }
    }

    private void openBundle(Path file) {
        activities.<Runnable>start(
                STRINGS.get("opening", file.getFileName()),
                activity -> {
                    Path folder = BundleArrival.folderFor(file);
                    Bundle.Imported imported = Sharing.unpack(file, folder, machine);
                    Runnable open = openProject(folder);
                    return () -> {
                        open.run();
                        current.get().ifPresent(project -> BundleArrival.arrived(imported, project));
                    };
                },
                Runnable::run);
    }
}
