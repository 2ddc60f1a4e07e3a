package proofroom.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.model.Digests;
import proofroom.core.model.Machine;

/**
 * Cached verdicts and judges' validations are stored under an evaluator's version, so users lose them if it changes.
 * Edit {@code versions.txt} only when you raise a type's revision on purpose.
 */
class EvaluatorVersionsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheFilesThatSettingsName() throws IOException {
        Files.writeString(folder.resolve("rubric.txt"), "Fits\r\nwell.\n");
        Files.writeString(folder.resolve("plain.json"), "{\"type\": \"object\"}");
        Files.writeString(folder.resolve("outer.json"), "{\"$ref\": \"plain.json\"}");
        Files.writeString(folder.resolve("alone.py"), "def ok(item): return True\n");
        Files.writeString(folder.resolve("checks.py"), "from alone import ok\n");
        Files.writeString(folder.resolve("scores.csv"), "id,clip\na,0.3\nb,0.1\n");
    }

    @ParameterizedTest(name = "{1}")
    @CsvFileSource(resources = "versions.txt", delimiter = '|')
    void anEvaluatorKeepsItsVersion(String version, String keys) {
        assertThat(version("", keys)).isEqualTo(version);
    }

    @Test
    void theBackgroundIsPartOfTheVersion() {
        assertThat(version("background: black\n", "type: image_quality")).isEqualTo("3695a869b3c6");
    }

    @Test
    void everyTypeHasAPinnedVersion() throws IOException {
        String pinned =
                new String(getClass().getResourceAsStream("versions.txt").readAllBytes(), UTF_8);

        assertThat(EvaluatorTypes.ALL)
                .extracting(EvaluatorType::name)
                .filteredOn(name -> !Pattern.compile("type: " + name + "\\b")
                        .matcher(pinned)
                        .find())
                .as("types that need a line in versions.txt. Write any version, and its test says the right one")
                .isEmpty();
    }

    private static String version(String topLevel, String keys) {
        Machine machine =
                new Machine(Map.of("PROOFROOM_HOME", folder.resolve("home").toString()));
        String yaml = topLevel + "evaluators: [{criterion: c, " + keys + "}]";
        Project project = Project.parse(folder.resolve(Project.FILE_NAME), yaml, machine);
        return Digests.brief(project.criteria().get(0).version());
    }
}
