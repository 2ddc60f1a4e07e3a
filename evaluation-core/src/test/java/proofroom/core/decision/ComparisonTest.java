package proofroom.core.decision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.Lettered;
import proofroom.core.model.Run;

class ComparisonTest {
    @TempDir
    Path folder;

    @Test
    void pairsByIdWithRegressionsFirstAndListsTheRest() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.CHECK + "]")) {
            Comparison comparison = project.workspace
                    .decisions()
                    .compare(project.run("old", "P F PP P P"), project.run("new", "P P PF M"));

            assertThat(comparison.cases()).extracting(CasePair::id).containsExactly("c2", "c1", "c3", "c0");
            assertThat(comparison.unpaired().onlyInBaseline()).containsExactly("c4");
            assertThat(comparison.changes().get(0).difference().value()).isCloseTo(0.5 / 3, within(1e-9));
            assertThat(comparison.slices())
                    .extracting(
                            Comparison.Slice::value,
                            slice -> slice.changes().get(0).difference().value())
                    .containsExactly(tuple("even", -0.25), tuple("odd", 1.0));
        }
    }

    @Test
    void differentEvaluatorVersionsAreNotMerged() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.CHECK + "]")) {
            Run before = project.run("old", "P");
            project.edit("evaluators: [" + Lettered.CHECK.replace("value: P", "value: F") + "]");
            Comparison comparison = project.workspace.decisions().compare(before, project.run("new", "P"));

            assertThat(comparison.changes()).isEmpty();
            assertThat(comparison.apart()).containsOnlyKeys("fits", "accepted");
        }
    }

    @Test
    void aCaseThatAskedSomethingElseIsLeftOut() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.CHECK + "]")) {
            Run before = project.run("old", "P P P");
            project.files.rows(
                    "cases.jsonl", "{'id': 'c2'}", "{'id': 'c1', 'prompt': 'x'}", "{'id': 'c0', 'expected': {'a': 1}}");
            Comparison comparison =
                    project.workspace.decisions().compare(before, project.workspace.run("old", project.files));

            assertThat(comparison.unpaired())
                    .isEqualTo(new Unpaired(List.of(), List.of(), List.of("c1"), List.of("c0")));
        }
    }

    @Test
    void samplesAreShownBesideThoseOfTheSameSeed() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.CHECK + "]")) {
            String row = "{'id': 'c0', 'sample': '%s', 'seed': %d, 'output': {'mark': 'P'}}";
            project.files
                    .rows("old.jsonl", row.formatted("a", 77), row.formatted("b", 11), row.formatted("c", 5))
                    .rows("new.jsonl", row.formatted("a", 11), row.formatted("b", 6), row.formatted("c", 77));
            Comparison comparison = project.workspace
                    .decisions()
                    .compare(project.workspace.run("old", project.files), project.workspace.run("new", project.files));
            assertThat(comparison.cases().get(0).items())
                    .containsExactly(new ItemPair(1, 0, true), new ItemPair(0, 2, true), new ItemPair(2, 1, false));
        }
    }
}
