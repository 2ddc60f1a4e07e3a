package proofroom.app.evaluators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;
import proofroom.app.consent.ConsentPrompt;
import proofroom.app.evidence.Evidence;
import proofroom.app.evidence.EvidenceViews;
import proofroom.app.task.TaskRunner;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Theme;
import proofroom.core.TestFiles;
import proofroom.core.evaluator.judge.ModelServer;
import proofroom.core.model.Machine;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.project.ProjectEditor;
import proofroom.core.run.RunListener;
import proofroom.core.settings.YamlEditor;
import proofroom.core.workspace.Workspace;

class EvaluatorsInWindowTest extends ApplicationTest {
    private static final String YAML = """
            # Our posters.
            systems:
              a: {files: "out/{id}.*"}
            evaluators:
              - {type: media_check, criterion: whole, min_bytes: 1}  # no field has min_bytes
            """;

    @TempDir
    Path folder;

    private final ModelServer server = new ModelServer();
    private final StackPane root = new StackPane();
    private final TaskRunner tasks = TaskRunner.forWindow(Dialogs::failure);
    private EvaluatorActions project;

    @Override
    public void start(Stage stage) {
        Theme.apply(false);
        stage.setScene(new Scene(root, 500, 800));
        stage.show();
    }

    private void open(String yaml) {
        TestFiles.awkwardAs("vfr.mp4", folder.resolve("out/clip.mp4"));
        TestFiles.write(folder.resolve("proofroom.yaml"), yaml);
        Machine machine =
                new Machine(Map.of("PROOFROOM_HOME", folder.resolve("home").toString()));
        Workspace workspace = Workspace.open(folder, machine);
        project = new EvaluatorActions(
                workspace, machine, new ConsentPrompt(workspace, machine, tasks), tasks, workspace::reload);
    }

    private void openWithJudge() {
        open(YAML
                + "  - {type: rubric_judge, criterion: fits, base_url: '%s', model: seer, rubric_text: Fits, media: output, video_frames: [1]}\n"
                        .formatted(server.url()));
    }

    @AfterEach
    void close() {
        interact(() -> {
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        tasks.cancelAll().join();
        project.workspace().close();
        server.close();
    }

    @Test
    void aJudgeIsListedTestedAndSavedWithoutLosingAComment() throws Exception {
        open(YAML);
        interact(() -> EvaluatorDialog.addJudge(project));
        fill("#base_url", server.url());
        server.answer(call -> call.path().equals("/v1/models")
                ? ModelServer.reply(200, "{'data': [{'id': 'seer'}]}")
                : ModelServer.colours(call.images()));

        press("#list-models");
        awaitText("Models on the server: 1");
        press("#save");
        awaitText("“Rubric” or “Rubric file” is missing");
        fill("#rubric_text", "It must move.");
        fill("#video_frames", "0.5, 2");
        press("#test");
        awaitText("Images in each request: 2");
        assertThat(folder.resolve("proofroom.yaml")).hasContent(YAML);
        press("#save");
        awaitText("Saved");

        assertThat(folder.resolve("proofroom.yaml")).hasContent(YAML + """
                  - type: rubric_judge
                    criterion: judged
                    media: output
                    base_url: %s
                    model: seer
                    rubric_text: It must move.
                    video_frames: [0.5, 2]
                """.formatted(server.url()));
    }

    @Test
    void editingExplainsAMistakeAndKeepsKeysThatHaveNoField() throws Exception {
        open(YAML);
        interact(() -> EvaluatorDialog.edit(project, "whole"));
        awaitText("Least width");

        fill("#min_width", "wide");
        press("#save");
        awaitText("“Least width (px)” must be a number");
        fill("#min_width", "64");
        press("#save");
        awaitText("Saved");

        assertThat(folder.resolve("proofroom.yaml")).hasContent(YAML.replace("1}", "1, min_width: 64}"));
    }

    @Test
    void everyFieldOfEveryFormIsAKeyOfItsType() {
        open(YAML);
        ProjectEditor editor = new ProjectEditor(folder, project.machine());
        Map<String, String> needed = Map.of(
                "rubric_judge",
                "base_url: 'http://127.0.0.1:1', model: m, rubric_text: r",
                "rubric_review",
                "question: q",
                "regex",
                "pattern: p",
                "exact_match",
                "value: v",
                "contains",
                "value: v",
                "image_matches_reference",
                "reference_field: r");
        for (String type : Forms.types()) {
            ObjectNode settings = Forms.blank(type, List.of());
            settings.setAll(new YamlEditor(folder, "{" + needed.getOrDefault(type, "") + "}").values());
            interact(() -> assertThat(new EvaluatorForm(settings, true, () -> {}).isChanged())
                    .isFalse());
            List<Field> fields = Forms.of(type).stream()
                    .flatMap(group -> group.fields().stream())
                    .toList();
            fields.stream()
                    .filter(field -> field.in(settings).isMissingNode())
                    .forEach(field -> field.write(settings, NullNode.getInstance()));
            if (settings.has("transcriber")) {
                settings.withObjectProperty("transcriber").put("model", "m");
            }

            assertThat(editor.preview(null, settings).measures()).as(type).hasSize(2);
        }
    }

    @Test
    void whatTheJudgeSawIsMadeAgainOnlyFromUnchangedFiles() throws Exception {
        openWithJudge();
        Run run = project.workspace().run("a", RunListener.NONE);
        Result result = project.workspace().results(run).get(0);
        Evidence evidence =
                new Evidence(result.item(), run.criterion("fits").orElseThrow(), result.verdict("fits"), mark -> {});

        interact(() -> root.getChildren().setAll(new EvidenceViews(project.workspace()::media, tasks).of(evidence)));
        awaitText("output video 1, frame at 1.00 s");
        await(() -> lookup(".image-view").tryQuery().isPresent());
        Color colour = lookup(".image-view")
                .queryAs(ImageView.class)
                .getImage()
                .getPixelReader()
                .getColor(5, 5);
        assertThat(colour.getHue()).isCloseTo(Color.GREEN.getHue(), within(10.0));

        TestFiles.awkwardAs("frozen.mp4", folder.resolve("out/clip.mp4"));
        interact(() -> root.getChildren().setAll(new EvidenceViews(project.workspace()::media, tasks).of(evidence)));
        awaitText("the file has changed");
        assertThat(lookup(".image-view").tryQuery()).isEmpty();
    }

    private void fill(String id, String text) {
        interact(() -> lookup(id).queryTextInputControl().setText(text));
    }

    private void press(String query) {
        interact(() -> lookup(query).queryButton().fire());
    }

    private void awaitText(String text) throws TimeoutException {
        await(() -> lookup((Node node) -> node instanceof Labeled label
                        && String.valueOf(label.getText()).contains(text))
                .tryQuery()
                .isPresent());
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(
                20, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    }
}
