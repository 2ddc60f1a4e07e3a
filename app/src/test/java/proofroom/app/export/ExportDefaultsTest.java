package proofroom.app.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javafx.scene.control.CheckBox;
import org.junit.jupiter.api.Test;
import proofroom.app.InWindow;
import proofroom.app.project.RunChooser;
import proofroom.core.Lettered;
import proofroom.core.model.Run;
import proofroom.core.run.MediaAudit;

class ExportDefaultsTest extends InWindow {
    private static final String PROJECT =
            "evaluators: [" + Lettered.CHECK + "]\nrelease: [{criterion: fits, max_drop: 0.5}]";

    @Test
    void aBundleThatIsSentBackHasAllItsRunsTicked() throws InterruptedException {
        Path bundle = home.resolve("sent.zip");
        try (Lettered project = new Lettered(folder, PROJECT)) {
            project.workspace
                    .sharing()
                    .export(List.of(project.run("old", "P F"), project.run("new", "P P")), Set.of(), bundle);
        }
        open(bundle);
        expect("Where are the media files?", "c1");
        click("Cancel");

        pick("Export a bundle…");

        eventually(() -> assertThat(nodes().filter(node -> node instanceof CheckBox box && box.isSelected())
                        .map(node -> ((CheckBox) node).getText().substring(0, 3)))
                .containsExactlyInAnyOrder("old", "new"));
    }

    @Test
    void aReportIsAgainstTheBaselineOfTheRecordedDecision() throws InterruptedException {
        List<String> decided;
        try (Lettered project = new Lettered(folder, PROJECT)) {
            Run baseline = project.run("old", "P P");
            project.run("old", "F F");
            Run candidate = project.run("new", "P P");
            project.workspace.decisions().gate(candidate, baseline, MediaAudit.Progress.NONE);
            decided = List.of(candidate.id(), baseline.id());
        }
        open(folder);
        expect("c0");

        pick("Export a report…");

        eventually(() -> assertThat(
                        nodes().filter(node -> node instanceof RunChooser && node.getScene() != stage.getScene())
                                .map(node -> ((RunChooser) node).getValue().id()))
                .containsExactlyElementsOf(decided));
    }
}
