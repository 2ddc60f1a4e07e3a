package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.run.RunListener;
import proofroom.core.workspace.Workspace;

class BackupTest {
    private static final int CASES = 3_000;

    @TempDir
    Path folder;

    @TempDir
    Path away;

    private Scenario project;

    @BeforeEach
    void aProject() {
        project = filled(folder);
    }

    @Test
    void aCopyMadeDuringARunHasAllThatWasSavedAndCanBeResumed() throws Exception {
        project.run("run", "old").label("old", "fits", "FF");
        List<Integer> saved = new ArrayList<>();
        try (Workspace workspace = Workspace.open(folder)) {
            workspace.run("new", new RunListener() {
                @Override
                public void saved(Run run, List<Result> results, int done) {
                    if (saved.isEmpty()) {
                        saved.add(done);
                        project.run("backup", away.resolve("copy.db").toString());
                    }
                }
            });
        }

        Scenario restored = filled(away);
        Files.move(
                away.resolve("copy.db"),
                Files.createDirectory(away.resolve(".proofroom")).resolve("store.db"));

        assertThat(restored.json("show", "old")).isEqualTo(project.json("show", "old"));
        JsonNode cutShort = restored.json("show", "new");
        assertThat(cutShort.at("/run/status").asText()).isEqualTo("interrupted");
        assertThat(cutShort.at("/criteria/fits/pass").asInt()).isEqualTo(saved.get(0));
        assertThat(restored.run("run", "new", "--resume").json("show", "new").get("items"))
                .isEqualTo(project.json("show", "new").get("items"));
    }

    @Test
    void itReplacesAnEarlierBackupAndNothingElse() throws IOException {
        Path copy = away.resolve("copy.db");
        project.run("backup", copy.toString());
        long empty = Files.size(copy);
        project.run("run", "old").run("backup", copy.toString());
        assertThat(Files.size(copy)).isGreaterThan(empty);

        Path store = folder.resolve(".proofroom/store.db");
        filled(away).run("runs");
        project.file("helper.py", "LIMIT = 3");
        for (Path file : List.of(
                store,
                Files.createLink(away.resolve("linked.db"), store),
                away.resolve(".proofroom/store.db"),
                folder.resolve("cases.jsonl"),
                folder.resolve("helper.py"))) {
            byte[] before = Files.readAllBytes(file);
            project.expect(2, "backup", file.toString()).contains("left as it is");
            assertThat(file).hasBinaryContent(before);
        }
    }

    @Test
    void aPlaceThatCannotBeWrittenIsNamed() {
        project.expect(2, "backup", project.path("cases.jsonl/copy.db")).contains("copy.db can't be written");
    }

    private static Scenario filled(Path folder) {
        return new Scenario(folder)
                .project(Scenario.CHECK, "")
                .cases(CASES)
                .outputs("old", "P".repeat(CASES))
                .outputs("new", "P".repeat(CASES));
    }
}
