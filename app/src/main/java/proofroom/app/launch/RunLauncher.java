package proofroom.app.launch;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import proofroom.app.consent.ConsentPrompt;
import proofroom.app.project.Activity;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Dialogs;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.run.RunListener;
import proofroom.core.system.SystemUnderTest;
import proofroom.core.workspace.Running;
import proofroom.core.workspace.Workspace;
import proofroom.viewer.Strings;

/** Runs, resumes and evaluates in the background, while browsing goes on. */
public record RunLauncher(OpenProject project) {
    private static final Strings STRINGS = Strings.of(RunLauncher.class);

    /** Asked in this order. */
    private static final List<RunGuard> GUARDS =
            List.of((project, request, proceed) -> ConsentPrompt.check(project, proceed), new ForecastPrompt());

    /** Starts a new run for each of these systems, or for all where none is named. */
    public void run(List<String> names) {
        try {
            launch(new RunRequest(
                    project.workspace().project().systems(names).stream()
                            .map(SystemUnderTest::name)
                            .toList(),
                    null,
                    false));
        } catch (SetupException e) {
            Dialogs.failure(e);
        }
    }

    public void resume(Run run) {
        launch(new RunRequest(List.of(run.system()), run, false));
    }

    public void evaluate(Run run) {
        launch(new RunRequest(List.of(), run, false));
    }

    public void confirmScores(Run run) {
        launch(new RunRequest(List.of(), run, true));
    }

    /** @param left what was not started, because the project changed first; null where all of it was */
    private record Done(int items, @Nullable RunRequest left) {}

    private void launch(RunRequest request) {
        String mistake = project.mistakeProperty().get();
        if (mistake.isEmpty()) {
            ask(request, project.workspace().project(), 0);
        } else {
            Dialogs.failure(new SetupException(mistake));
        }
    }

    /** An answer holds for the project that it was given about. */
    private void ask(RunRequest request, Project asked, int guard) {
        if (!startsTheSame(asked, project.workspace().project())) {
            launch(request);
        } else if (guard < GUARDS.size()) {
            GUARDS.get(guard).check(project, request, () -> ask(request, asked, guard + 1));
        } else {
            project.activities()
                    .start(
                            STRINGS.get("starting"),
                            activity -> work(request, asked, activity),
                            done -> Optional.ofNullable(done.left())
                                    .ifPresentOrElse(
                                            this::launch,
                                            () -> project.activities().tell(STRINGS.get("done", done.items()))),
                            project::refresh);
        }
    }

    /** The project is read again before each run, as it may be edited while an earlier one is under way. */
    private Done work(RunRequest request, Project asked, Activity activity) throws InterruptedException {
        Workspace workspace = project.workspace();
        Run run = request.run();
        List<String> systems = request.systems();
        if (run != null) {
            Project now = workspace.reload();
            if (!startsTheSame(asked, now)) {
                return new Done(0, request);
            }
            Running running = workspace.running(now, listener(activity, false));
            Run after = request.confirmsScores()
                    ? running.confirmScores(run)
                    : systems.isEmpty() ? running.evaluate(run) : running.resume(run);
            return new Done(after.evaluation().reached(), null);
        }
        int items = 0;
        for (int index = 0; index < systems.size(); index++) {
            activity.stage(STRINGS.get("starting.system", systems.get(index)));
            Project now = workspace.reload();
            if (!startsTheSame(asked, now)) {
                return new Done(items, new RunRequest(systems.subList(index, systems.size()), null, false));
            }
            items += workspace
                    .running(now, listener(activity, index == 0))
                    .run(systems.get(index))
                    .size();
        }
        return new Done(items, null);
    }

    private static boolean startsTheSame(Project asked, Project now) {
        return asked.access().equals(now.access()) && asked.criteria().equals(now.criteria());
    }

    /** @param show whether to turn to the run; later ones of a batch leave the person where they are */
    private RunListener listener(Activity activity, boolean show) {
        return new RunListener() {
            @Override
            public void started(Run run) {
                activity.stage(STRINGS.get("evaluating", run.system()));
                activity.progress(0, run.size());
                if (show) {
                    Platform.runLater(() -> project.choose(run));
                }
            }

            @Override
            public void saved(Run run, List<Result> results, int done) {
                activity.progress(done, run.size());
            }

            @Override
            public void logged(String line) {
                project.activities().log().add(line);
            }
        };
    }
}
