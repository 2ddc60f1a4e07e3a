package proofroom.core.evaluator.custom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.Verdict;

class CustomEvaluatorTest {
    private TryOut project;

    @BeforeEach
    void inFolder(@TempDir Path folder) {
        project = new TryOut(folder)
                .rows("cases.jsonl", "{'id': 'a', 'expected': {'n': 2}}", "{'id': 'b', 'expected': {'n': 2}}")
                .rows("replies.jsonl", "{'id': 'a', 'output': 2}", "{'id': 'b', 'output': 2}")
                .project("outputs: replies.jsonl", "type: custom, python: checks:check");
    }

    private Verdict returning(String expression) throws InterruptedException {
        return project.file("checks.py", "def check(item): return " + expression)
                .verdicts()
                .get(0);
    }

    @Test
    void aMappingGivesTheScoreTheReasonAndDetails() throws Exception {
        assertThat(returning("{'pass': item.output == item.expected['n'], 'score': 0.5, 'reason': 'ok', 'marks': 1}"))
                .isEqualTo(Verdict.pass("ok").withScore(0.5).with("details", Map.of("marks", 1)));
        assertThat(returning("{'not_applicable': True}").status()).isEqualTo(Verdict.Status.NOT_APPLICABLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"None", "'false'", "0.7", "{'score': 1}", "{'pass': True, 'score': float('nan')}", "1 / 0"})
    void anythingButAVerdictIsMissingNotFailed(String expression) throws Exception {
        assertThat(returning(expression).cause()).isEqualTo(Verdict.Cause.EVALUATOR_ERROR);
    }

    @Test
    void verdictsAreCachedByIdUntilTheCodeOrItsImportsChange() throws Exception {
        project.file("rules.py", "GOOD = 'a'")
                .file("checks.py", "import rules\ndef check(item): print('asked'); return item.id == rules.GOOD");
        String version = project.version();
        project.run();

        assertThat(project.verdicts()).extracting(Verdict::passed).containsExactly(true, false);
        assertThat(project.log).hasSize(2);
        assertThat(project.file("rules.py", "GOOD = 'b'").verdicts())
                .extracting(Verdict::passed)
                .containsExactly(false, true);
        assertThat(project.file("checks.py", "def check(item): return True").version())
                .isNotEqualTo(version);
    }

    @ParameterizedTest
    @CsvSource({"'', input output", "', role: output', output", "', role: input', input"})
    void roleChoosesTheFilesThatItGets(String setting, String roles) throws Exception {
        TestFiles.awkward("black.png", project.folder);
        project.rows("cases.jsonl", "{'id': 'a', 'media': 'black.png'}")
                .rows("replies.jsonl", "{'id': 'a', 'media': 'black.png'}")
                .project("outputs: replies.jsonl", "type: custom, python: checks:check" + setting);

        assertThat(returning("{'pass': True, 'reason': ' '.join(m.role for m in item.media)}")
                        .reason())
                .isEqualTo(roles);
    }

    @Test
    void aLateReplyIsNeverTakenForTheNextItems() throws Exception {
        project.project("outputs: replies.jsonl", "type: custom, command: [python3, check.py]")
                .file("check.py", """
                        import sys, time
                        for line in sys.stdin:
                            print('{"score": 1}')
                            time.sleep(0.2)
                            print('{"pass": true}')
                        """);

        assertThat(project.verdicts()).extracting(Verdict::cause).containsOnly(Verdict.Cause.EVALUATOR_ERROR);
    }

    @Test
    void aCommandThatChangesAFileStopsTheRun() {
        TestFiles.awkward("black.png", project.folder);
        project.rows("replies.jsonl", "{'id': 'a', 'media': 'black.png'}")
                .project("outputs: replies.jsonl", "type: custom, command: [python3, check.py]")
                .file("check.py", """
                        import json, sys
                        for line in sys.stdin:
                            open(json.loads(line)["media"][0]["path"], "wb").close()
                            print('{"pass": true}')
                        """);

        assertThatThrownBy(project::run).isInstanceOf(MediaChangedException.class);
    }
}
