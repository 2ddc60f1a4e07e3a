package proofroom.app.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import proofroom.app.InWindow;
import proofroom.core.Lettered;
import proofroom.core.model.Run;

class DecidingTest extends InWindow {
    private Path bundle;

    @BeforeEach
    void runTwoSystems() throws InterruptedException {
        bundle = home.resolve("sent.zip");
        try (Lettered project = new Lettered(
                folder, "evaluators: [" + Lettered.CHECK + "]\nrelease: [{criterion: fits, min_rate: 0.9}]")) {
            List<Run> runs = List.of(project.run("old", "P F"), project.run("new", "P P"));
            project.workspace.sharing().export(runs, Set.of(), bundle);
        }
    }

    @Test
    void comparesTheChosenRunWithAnotherSystemsAndSwapsThem() {
        open(folder);
        expect("c0");
        pick("Compare");
        expect("Too little evidence", "improved 1 · tied 1", "Candidate · new");

        press(KeyCode.X);
        expect("regressed 1 · tied 1", "Candidate · old");
    }

    @Test
    void theReleaseCardGivesTheNextStepAndRecordsTheDecision() {
        open(folder);
        expect("c0");
        pick("Runs");
        expect("Insufficient evidence", "about 34 more cases", "Not recorded yet");

        click("Check the files and record");
        expect("Last recorded: Insufficient evidence");
    }

    @Test
    void aDroppedBundleOpensWithNoProjectAndAsksWhereTheFilesAre() {
        open(bundle);

        expect("Where are the media files?", "New runs: 2", "c1");
    }

    @Test
    void aBundleDroppedOnItsOwnProjectAddsNothingTwice() {
        open(folder);
        expect("c0");
        open(bundle);
        click("Continue");

        expect("New runs: 0");
    }
}
