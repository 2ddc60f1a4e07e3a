package proofroom.app.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import proofroom.app.InWindow;
import proofroom.core.Lettered;
import proofroom.core.model.Run;
import proofroom.core.workspace.Workspace;

class RunActionsTest extends InWindow {
    @BeforeEach
    void twoRuns() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.CHECK + "]")) {
            project.run("old", "P F");
            project.run("new", "P P");
        }
        open(folder);
        expect("c0");
    }

    @Test
    void aRunIsDeletedOnlyOnceThePersonAgrees() {
        pick("Delete this run…");
        click("Cancel");
        pick("Delete this run…");
        expect("Delete this run?", "Labels and media files stay");
        assertThat(stored()).hasSize(2);

        click("Delete");

        expect("Deleted run");
        assertThat(stored()).map(Run::system).containsExactly("old");
        eventually(() -> assertThat(text()).contains("old · ").doesNotContain("new · "));
    }

    @Test
    void aNameShowsWhereTheRunDoes() {
        pick("Name this run…");
        expect("stands for the run");
        act(() -> nodes().filter(node -> node instanceof TextField && node.getScene() != stage.getScene())
                .forEach(field -> ((TextField) field).setText("March release")));

        click("Save");

        expect("March release · new");
        assertThat(stored().get(0).name()).isEqualTo("March release");
    }

    @Test
    void runningUnchangedOutputsAgainAddsNoRun() {
        pick("Run all systems");

        expect("Evaluated 4 items.", "The outputs of old, new are unchanged");
        assertThat(stored()).hasSize(2);
    }

    private List<Run> stored() {
        try (Workspace workspace = Workspace.open(folder)) {
            return workspace.runs();
        }
    }
}
