package proofroom.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;

class LabelCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aSampleLabelledInATableValidatesAJudgeAndCorrectsItsRate() {
        new TryOut(folder)
                .cases(IntStream.range(0, 80).mapToObj(String::valueOf).toArray(String[]::new))
                .rows(
                        "out.jsonl",
                        IntStream.range(0, 80)
                                .mapToObj(n -> "{'id': '%d', 'output': '%s'}".formatted(n, truth(n)))
                                .toArray(String[]::new))
                .project("outputs: out.jsonl", "type: contains, value: pass, judge: true");
        proofroom("run");
        assertThat(proofroom("evaluators", "list").at("/0/status").asText()).isEqualTo("unvalidated");

        List<String> drawn = proofroom("labels", "sample", "c", "mine", "--seed", "3")
                .get("items")
                .findValuesAsText("id");
        Path table = TestFiles.write(
                folder.resolve("labels.csv"),
                drawn.stream()
                        .map(id -> "mine," + id + ",,c," + truth(Integer.parseInt(id)) + ",first,")
                        .collect(joining("\n", "system,id,sample,criterion,label,author,reason\n", "")));
        assertThat(Invocation.in(folder, "labels", "import", table.toString()).exitCode())
                .isEqualTo(ExitCodes.SETUP);
        assertThat(proofroom("labels", "import", table.toString(), "--source", "human")
                        .get("added")
                        .asInt())
                .isEqualTo(60);

        assertThat(proofroom("evaluators", "validate", "c").toString())
                .contains(
                        "\"status\":\"validated\"",
                        "\"labels\":60,\"agreement\":1.0",
                        "\"kappa\":1.0,\"spearman\":null,\"kendall\":null");
        assertThat(Invocation.in(folder, "evaluators", "validate", "c").out())
                .contains("agrees with people on 60 of 60");
        JsonNode shown = proofroom("show", "mine");
        assertThat(shown.at("/criteria/c/advisory").asBoolean(true)).isFalse();
        assertThat(shown.at("/corrected/c/rate").asDouble()).isEqualTo(0.75);
        assertThat(shown.at("/items/" + drawn.get(0) + "/labels/c/0/source").asText())
                .isEqualTo("human");
        assertThat(proofroom("labels", "export", folder.resolve("out.csv").toString())
                        .get("labels")
                        .asInt())
                .isEqualTo(60);
    }

    private JsonNode proofroom(String... args) {
        Invocation done = Invocation.in(
                folder, Stream.concat(Stream.of(args), Stream.of("--json")).toArray(String[]::new));
        assertThat(done.exitCode()).as(done.err()).isZero();
        return done.json();
    }

    private static String truth(int n) {
        return n % 4 == 0 ? "fail" : "pass";
    }
}
