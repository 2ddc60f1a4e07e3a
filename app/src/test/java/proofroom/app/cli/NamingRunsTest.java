package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamingRunsTest {
    private static final String NAME = "3월 release'; --";

    @TempDir
    Path folder;

    private Scenario project;
    private String first;

    @BeforeEach
    void aNamedRunAndALaterOne() {
        project = new Scenario(folder).project(Scenario.CHECK, "").cases(2).outputs("old", "PF");
        first = project.run("run", "old")
                .json("runs", "name", "old", NAME)
                .get("id")
                .asText();
        project.run("run", "old");
    }

    @Test
    void aNameIsListedAndStandsForItsRun() {
        project.expect(0, "runs").containsPattern(first + ".*" + NAME);
        assertThat(idOf(NAME)).isEqualTo(first);
        assertThat(idOf("old")).isNotEqualTo(first);
    }

    @Test
    void aNameThatStandsForSomethingElseIsRefused() {
        for (String taken : List.of("old", "new", first, NAME)) {
            project.expect(2, "runs", "name", "old", taken).contains("Choose another name");
        }
        project.expect(2, "runs", "name", "old", "two\nlines").contains("one line");
        assertThat(idOf(NAME)).isEqualTo(first);
    }

    @Test
    void aSystemThatTakesTheNameLaterMakesItStandForNeither() {
        project.run("runs", "name", first, "best");
        project.replace("proofroom.yaml", "new: {outputs: new.jsonl}", "best: {outputs: old.jsonl}")
                .run("run", "best");

        project.expect(2, "show", "best").contains(first, "also a system's name");
    }

    @Test
    void anEmptyNameOrDeletingFreesIt() {
        project.run("runs", "name", NAME, "").expect(2, "show", NAME);
        project.run("runs", "name", "old", NAME).run("runs", "delete", NAME).run("runs", "name", first, NAME);

        assertThat(idOf(NAME)).isEqualTo(first);
    }

    private String idOf(String run) {
        return project.json("show", run).at("/run/id").asText();
    }
}
