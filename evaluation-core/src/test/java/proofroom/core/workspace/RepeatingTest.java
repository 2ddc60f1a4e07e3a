package proofroom.core.workspace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.run.RunListener;

/** Evaluating or running again, where little or nothing has changed. */
class RepeatingTest {
    private static final int CASES = 1_000;

    @TempDir
    Path folder;

    @BeforeEach
    void savedOutputs() {
        project("P", "");
        rows("cases.jsonl", CASES, "\"prompt\": \"Case %1$d\"");
        rows("saved.jsonl", CASES, "\"output\": {\"mark\": \"P\"}");
    }

    @Test
    void evaluationsThatChangeNoVerdictAddAlmostNothing() throws InterruptedException {
        try (Workspace workspace = Workspace.open(folder)) {
            workspace.run("saved", RunListener.NONE);
        }
        long before = storeBytes();

        try (Workspace workspace = Workspace.open(folder)) {
            Run run = workspace.find("saved");
            List<Result> results = workspace.results(run);
            RunListener stopping = new RunListener() {
                @Override
                public void started(Run begun) {
                    throw new IllegalStateException("Stopped before the first item");
                }
            };
            assertThatThrownBy(() -> workspace.evaluate(run, stopping)).hasMessageContaining("Stopped");
            for (int round = 0; round < 20; round++) {
                workspace.evaluate(run, RunListener.NONE);
            }
            Run after = workspace.find("saved");
            assertThat(after.evaluation().number()).isEqualTo(22);
            assertThat(workspace.results(after)).isEqualTo(results);
        }
        assertThat(storeBytes()).isLessThan(before + before / 10);
    }

    @Test
    void eachEvaluationKeepsItsOwnVerdicts() throws InterruptedException {
        try (Workspace workspace = Workspace.open(folder)) {
            Run first = workspace.run("saved", RunListener.NONE);
            project("F", "");
            Run second = workspace.evaluate(first, RunListener.NONE);
            project("P", "");
            Run third = workspace.evaluate(first, RunListener.NONE);

            assertThat(List.of(first, second, third))
                    .map(run -> workspace.results(run).stream()
                            .filter(result -> result.verdict("fits").passed())
                            .count())
                    .containsExactly((long) CASES, 0L, (long) CASES);
        }
    }

    @Test
    void unchangedOutputsAreEvaluatedAgainInTheirRun() throws InterruptedException {
        Run first = pressRun();
        project("F", "");

        Run again = pressRun();

        assertThat(again.id()).isEqualTo(first.id());
        try (Workspace workspace = Workspace.open(folder)) {
            assertThat(workspace.results(again))
                    .allMatch(result -> result.verdict("fits").failed());
        }
    }

    @Test
    void anyChangeToOutputsInputsOrTheSystemMakesANewRun() throws InterruptedException {
        List<Runnable> changes = List.of(
                () -> rows("saved.jsonl", CASES - 1, "\"output\": {\"mark\": \"P\"}"),
                () -> rows("cases.jsonl", CASES, "\"prompt\": \"Another %1$d\""),
                () -> rows("cases.jsonl", CASES + 1, "\"prompt\": \"Another %1$d\""),
                () -> project("P", ", version: two"),
                () -> {
                    rows("saved.jsonl", 1, "\"media\": [\"a.png\"]");
                    TestFiles.write(folder.resolve("a.png"), "first");
                },
                () -> TestFiles.write(folder.resolve("a.png"), "other"));
        Run last = pressRun();
        for (Runnable change : changes) {
            change.run();
            Run next = pressRun();
            assertThat(next.id()).isNotEqualTo(last.id()).isEqualTo(pressRun().id());
            last = next;
        }
    }

    private Run pressRun() throws InterruptedException {
        try (Workspace workspace = Workspace.open(folder)) {
            return workspace.running(workspace.project(), RunListener.NONE).runUnlessUnchanged("saved");
        }
    }

    private void project(String wantedMark, String systemSettings) {
        TestFiles.write(folder.resolve("proofroom.yaml"), """
                dataset: cases.jsonl
                systems: {saved: {outputs: saved.jsonl%s}}
                evaluators: [{type: exact_match, criterion: fits, output_field: mark, value: %s}]
                """.formatted(systemSettings, wantedMark));
    }

    private void rows(String name, int count, String keys) {
        String row = "{\"id\": \"c%1$d\", " + keys + "}\n";
        TestFiles.write(
                folder.resolve(name),
                IntStream.range(0, count).mapToObj(row::formatted).collect(joining()));
    }

    private long storeBytes() {
        return folder.resolve(".proofroom/store.db").toFile().length();
    }
}
