package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.model.Run;
import proofroom.core.run.RunListener;
import proofroom.core.workspace.Workspace;

/** A run can't pass on the items that are left when others have dropped out unnoticed. */
class DenominatorTest {

    private Scenario project;

    @BeforeEach
    void start(@TempDir Path folder) {
        project = new Scenario(folder);
    }

    @Test
    void aRequiredCriterionMustApplyToSomethingAndTheReasonSaysToHowMuch() {
        project.cases(1000, n -> n < 40 ? "'expected': {'mark': 'P'}" : "'prompt': 'x'")
                .outputs("new", "P".repeat(1000))
                .project(
                        Scenario.CHECK
                                + ", {type: exact_match, criterion: same, output_field: mark, reference_field: mrak}",
                        "{criterion: accepted, min_rate: 0.9}")
                .run("run", "new")
                .expect(3, "gate", "new")
                .contains("`same`, which applies to no item");
        project.replace("proofroom.yaml", "mrak", "mark")
                .run("evaluate", "new")
                .expect(0, "gate", "new")
                .contains("`same` applies to only 40 of 1000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"max_drop: 0.1", "min_rate: 0.9", "max_failures: 0"})
    void withNoDatasetTheCandidateOwesTheBaselinesCases(String rule) {
        project.file("proofroom.yaml", """
                systems: {old: {files: old/*}, new: {files: new/*}}
                evaluators: [{type: media_check, criterion: fits}]
                release: [{criterion: fits, %s}]
                """.formatted(rule));
        IntStream.range(0, 200).forEach(n -> project.picture("old/" + n + ".png", n));
        IntStream.range(0, 40).forEach(n -> project.picture("new/" + n + ".png", 0));
        project.run("run").expect(3, "gate", "new", "--baseline", "old").contains("missing 160 cases");
        IntStream.range(0, 200).forEach(n -> project.picture("new/" + n + ".png", 1000 + n));
        project.run("run", "new").run("gate", "new", "--baseline", "old");
    }

    @Test
    void anItemOnWhichTheSystemCrashedMayBeInAnySliceOfWhatItReports() {
        project.cases(120, n -> "'metadata': {'side': '%s'}".formatted(n < 60 ? "left" : "right"))
                .rows("new.jsonl", 120, n -> n < 60 ? "'mode': 'fast', 'output': {'mark': 'P'}" : "'error': 'crashed'")
                .project(Scenario.CHECK, "{criterion: fits, where: {metadata.mode: fast}, min_rate: 0.9}")
                .run("run", "new")
                .expect(3, "gate", "new")
                .contains("60 items for which the system gave no output");
        project.replace("proofroom.yaml", "mode: fast", "side: left").run("gate", "new");
    }

    @Test
    void aRunIsNotItsOwnBaseline() {
        project.cases(60)
                .outputs("new", "F".repeat(60))
                .project(Scenario.CHECK, "{criterion: fits, max_drop: 0.1}")
                .run("run", "new")
                .expect(2, "gate", "new", "--baseline", "new")
                .contains("its own baseline");
    }

    @Test
    void aRunThatIsStillRunningGetsNoDecision() throws InterruptedException {
        project.cases(1).outputs("new", "P").project(Scenario.CHECK, "{criterion: fits, max_failures: 1}");
        try (Workspace workspace = Workspace.open(project.folder)) {
            Run run = workspace.run("new", new RunListener() {
                @Override
                public void started(Run started) {
                    project.expect(2, "gate", "new").contains("still running");
                }
            });
            assertThat(workspace.decisions().history(run)).isEmpty();
        }
    }
}
