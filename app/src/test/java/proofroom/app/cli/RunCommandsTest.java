package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;

class RunCommandsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeProject() {
        TestFiles.awkward("red.bmp", folder.resolve("old"));
        TestFiles.awkward("poster_ok.png", folder.resolve("old"));
        TestFiles.awkward("poster_ok.png", folder.resolve("new"));
        assertThat(proofroom("init").exitCode()).isZero();
    }

    private Invocation proofroom(String... args) {
        return Invocation.in(folder, args);
    }

    @Test
    void failingVerdictsLeaveRunAtZeroAndShowGivesTheContractsKeys() {
        assertThat(proofroom("run").exitCode()).isZero();

        JsonNode shown = proofroom("show", "old", "--json").json();

        assertThat(shown.at("/run/status").asText()).isEqualTo("complete");
        assertThat(shown.at("/criteria/not_blank").toString())
                .startsWith("{\"pass\":1,\"fail\":1,\"missing\":0,\"not_applicable\":0,\"rate\":0.5,\"low\":0.0125")
                .contains("\"high\":0.9874", "\"mean_score\":null");
        JsonNode item = shown.at("/items/1");
        assertThat(item.get("id").asText()).isEqualTo("red");
        assertThat(item.get("sample").isNull()).isTrue();
        assertThat(item.at("/media/0").fieldNames())
                .toIterable()
                .containsExactly("role", "kind", "path", "media_type", "bytes", "sha256");
        assertThat(item.at("/verdicts/not_blank").fieldNames())
                .toIterable()
                .containsExactly("status", "cause", "score", "reason", "evidence");
        assertThat(proofroom("runs", "--json").json().findValuesAsText("system"))
                .containsExactly("old", "new");
    }

    @Test
    void changedBytesExitWithFiveWhileTheOldRunStillShows() {
        proofroom("run", "old");
        TestFiles.awkwardAs("blue.bmp", folder.resolve("old/red.bmp"));

        Invocation evaluate = proofroom("evaluate", "old");

        assertThat(evaluate.exitCode()).isEqualTo(5);
        assertThat(evaluate.err()).containsPattern("old/red.bmp has changed.*[0-9a-f]{64}.*[0-9a-f]{64}");
        assertThat(proofroom("media", "verify", "old").exitCode()).isEqualTo(5);
        assertThat(proofroom("show", "old", "--json")
                        .json()
                        .at("/criteria/opens/pass")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void probeListsBrokenFilesTooAndExitsWithZero() {
        TestFiles.write(folder.resolve("empty.png"), "");

        Invocation probe = proofroom("media", "probe", "--json", "old/red.bmp", "empty.png", "gone.png");

        assertThat(probe.exitCode()).isZero();
        assertThat(probe.json().findValues("error"))
                .extracting(JsonNode::isNull)
                .containsExactly(true, false, false);
    }

    @Test
    void mistakesOfUsageAndSetUpExitWithTwoAndSayWhatToDo() {
        assertThat(proofroom("run", "olf"))
                .returns(2, Invocation::exitCode)
                .extracting(Invocation::err)
                .asString()
                .contains("Did you mean `old`?");
        assertThat(proofroom("show", "old"))
                .returns(2, Invocation::exitCode)
                .extracting(Invocation::err)
                .asString()
                .contains("proofroom run old");
        assertThat(proofroom("shwo").err()).contains("Did you mean `show`?");
        assertThat(proofroom("show").exitCode()).isEqualTo(2);
        assertThat(proofroom("media").exitCode()).isEqualTo(2);
        assertThat(Invocation.in(folder.resolve("old"), "runs", "--json")
                        .json()
                        .get("error")
                        .asText())
                .contains("proofroom init");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayTheWindowSaysSo() {
        assertThat(proofroom())
                .returns(2, Invocation::exitCode)
                .extracting(Invocation::err)
                .asString()
                .contains("no display");
    }

    @Test
    void resumingStartsWhatHasNotRunAndLeavesWhatIsComplete() {
        proofroom("run", "old");

        proofroom("run", "--resume");

        assertThat(proofroom("runs", "--json").json().findValuesAsText("system"))
                .containsExactly("new", "old");
    }
}
