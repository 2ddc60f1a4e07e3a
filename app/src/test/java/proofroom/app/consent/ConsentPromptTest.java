package proofroom.app.consent;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;
import proofroom.app.launch.RunLauncher;
import proofroom.app.project.Activities;
import proofroom.app.project.OpenProject;
import proofroom.app.settings.UserSettings;
import proofroom.app.ui.Theme;
import proofroom.core.TryOut;
import proofroom.core.model.Machine;
import proofroom.core.model.Run;
import proofroom.core.workspace.Workspace;

class ConsentPromptTest extends ApplicationTest {
    @TempDir
    Path folder;

    private OpenProject project;

    @Override
    public void start(Stage stage) {
        Theme.apply(false);
        stage.setScene(new Scene(new StackPane(), 700, 700));
        stage.show();
    }

    @AfterEach
    void close() {
        interact(project::close);
    }

    @Test
    void nothingRunsUntilThePersonAgreesAndTheyAreAskedOnce() throws Exception {
        TryOut files = new TryOut(folder.resolve("project"))
                .cases("a")
                .project("python: model:make", "type: regex, pattern: .")
                .file("model.py", "open('loaded', 'w').close()\ndef make(case): return 'x'");
        Machine machine =
                new Machine(Map.of("PROOFROOM_HOME", folder.resolve("home").toString()));
        Workspace workspace = files.open();
        interact(() ->
                project = new OpenProject(workspace, List.of(), machine, new UserSettings(machine), new Activities()));

        runAndAnswer("Cancel");
        assertThat(files.folder.resolve("loaded")).doesNotExist();

        runAndAnswer("Allow and run");
        await(() -> workspace.runs().stream().anyMatch(run -> run.status() == Run.Status.COMPLETE));
        assertThat(workspace.runs()).hasSize(1);

        CompletableFuture<Boolean> unasked = new CompletableFuture<>();
        interact(() -> ConsentPrompt.check(project, () -> unasked.complete(true)));
        assertThat(unasked).succeedsWithin(Duration.ofSeconds(20));
    }

    private void runAndAnswer(String answer) throws TimeoutException {
        interact(() -> new RunLauncher(project).run(List.of()));
        await(() -> WaitForAsyncUtils.asyncFx(() -> lookup(answer).tryQuery().isPresent())
                .get());
        interact(() -> {
            assertThat(lookup(".code").<Label>queryAll())
                    .anyMatch(label -> label.getText().endsWith(" model:make"));
            lookup(answer).queryButton().fire();
        });
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(20, TimeUnit.SECONDS, condition);
    }
}
