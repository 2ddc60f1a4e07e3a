package proofroom.app.label;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import proofroom.app.InWindow;
import proofroom.app.project.ProjectModel;
import proofroom.core.Lettered;
import proofroom.core.model.Run;
import proofroom.core.workspace.Sharing;
import proofroom.viewer.Strings;

/** A colleague's side: a folder that holds nothing but a bundle. */
class LabellingABundleTest extends InWindow {
    private static final int SAMPLE = 12;

    @BeforeEach
    void receiveABundle() throws InterruptedException {
        Path bundle = home.resolve("sent.zip");
        try (Lettered owner = new Lettered(home.resolve("owner"), "evaluators: [" + Lettered.JUDGE + "]")) {
            List<Run> runs = List.of(owner.run("old", "P F ".repeat(10)), owner.run("new", "P ".repeat(20)));
            owner.workspace.labels().draw("fits", runs, SAMPLE, 1);
            owner.workspace.sharing().export(runs, Set.of(), bundle);
        }
        Sharing.unpack(bundle, folder, machine());
        open(folder);
        eventually(() -> assertThat(window.project()).isPresent());
    }

    @Test
    void tenItemsAreLabelledInARow() {
        ProjectModel project = ask(() -> window.project().orElseThrow().model());
        pick("Label");
        expect("0 of " + SAMPLE);
        act(() -> nodes().filter(AuthorField.class::isInstance)
                .forEach(field -> ((AuthorField) field).setText("colleague")));
        eventually(
                () -> assertThat(stage.getScene().lookup(".begin").isDisabled()).isFalse());
        act(() -> stage.getScene().lookup(".begin").requestFocus());
        press(KeyCode.ENTER);
        for (int done = 1; done <= 10; done++) {
            eventually(() -> assertThat(nodes()).anyMatch(SittingView.class::isInstance));
            int revision = ask(() -> project.revisionProperty().get());
            press(KeyCode.A);
            eventually(() -> assertThat(project.revisionProperty().get()).isGreaterThan(revision));
            expect(done + " of " + SAMPLE);
        }
        assertThat(ask(() -> nodes().anyMatch(SittingView.class::isInstance))).isTrue();
        assertThat(ask(InWindow::text))
                .doesNotContain(Strings.of(LabelScreen.class).get("question.changed"));
        assertThat(project.workspace().labels().all()).hasSize(10).allMatch(label -> label.isBy("colleague"));
    }
}
