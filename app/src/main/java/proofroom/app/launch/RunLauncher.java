package proofroom.app.launch;

import java.util.List;
import javafx.application.Platform;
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
            launch(
                    new RunRequest(
                            project.workspace().project().systems(names).stream()
                                    .map(SystemUnderTest::name)
                                    .toList(),
                            null),
                    0);
        } catch (SetupException e) {
            Dialogs.failure(e);
        }
    }

    public void resume(Run run) {
        launch(new RunRequest(List.of(run.system()), run), 0);
    }

    public void evaluate(Run run) {
        launch(new RunRequest(List.of(), run), 0);
    }

    private void launch(RunRequest request, int guard) {
        String mistake = project.mistakeProperty().get();
        if (!mistake.isEmpty()) {
            Dialogs.failure(new SetupException(mistake));
        } else if (guard < GUARDS.size()) {
            Project asked = project.workspace().project();
            // An answer holds for the project that it was given about.
            GUARDS.get(guard)
                    .check(
                            project,
                            request,
                            () -> launch(
                                    request, asked.equals(project.workspace().project()) ? guard + 1 : 0));
        } else {
            project.activities()
                    .start(
                            STRINGS.get("starting"),
                            activity -> work(request, activity),
                            items -> project.activities().tell(STRINGS.get("done", items)),
                            project::refresh);
        }
    }

    /** Returns how many items were evaluated. */
    private int work(RunRequest request, Activity activity) throws InterruptedException {
        Workspace workspace = project.workspace();
        Run run = request.run();
        if (run != null) {
            RunListener listener = listener(activity, false);
            return (request.systems().isEmpty() ? workspace.evaluate(run, listener) : workspace.resume(run, listener))
                    .evaluation()
                    .reached();
        }
        int items = 0;
        for (String system : request.systems()) {
            activity.stage(STRINGS.get("starting.system", system));
            items += workspace
                    .run(
                            system,
                            listener(activity, system.equals(request.systems().get(0))))
                    .size();
        }
        return items;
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
