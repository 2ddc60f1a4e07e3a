package proofroom.core.evaluator.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static proofroom.core.evaluator.judge.ModelServer.PASS;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.TestFiles;
import proofroom.core.model.Json;
import proofroom.core.model.Verdict;
import proofroom.core.workspace.Workspace;

/** Prompts that are too long for a server's context. */
class JudgeContextTest extends JudgedProject {
    private static final String SENTENCE = "A shop sign hangs over the door. ";

    @ParameterizedTest
    @ValueSource(strings = {SENTENCE, "가게 문 위에 간판이 걸려 있다. ", "商店的门上挂着一块招牌。", "[12.5,7,130,41],"})
    void aReplyToAPromptThatWasCutIsMissingAndIsNotCached(String text) throws Exception {
        item(Map.of("id", "a", "prompt", text.repeat(1500)), Map.of("id", "a", "output", "x"));
        server.answer(call -> passAfterReading(4096));

        Verdict verdict = judge("media: none");

        assertThat(verdict.cause()).isEqualTo(Verdict.Cause.EVALUATOR_ERROR);
        assertThat(verdict.reason()).contains("4096 tokens", "OLLAMA_CONTEXT_LENGTH");
        assertThat(judgment(verdict).reply()).isEqualTo(PASS);

        server.answer(call -> passAfterReading(14_000));
        assertThat(judge("media: none").passed()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1500, 12000", "1500, 0", "1, 10"})
    void aWholePromptPassesAlsoWhereTheServerCountsLoosely(int sentences, int tokens) throws Exception {
        item(Map.of("id", "a", "prompt", SENTENCE.repeat(sentences)), Map.of("id", "a", "output", "x"));
        server.answer(call -> passAfterReading(tokens));

        assertThat(judge("media: none").passed()).isTrue();
    }

    @Test
    void tokensThatAreCountedApartAsCachedWereRead() throws Exception {
        item(Map.of("id", "a", "prompt", SENTENCE.repeat(1500)), Map.of("id", "a", "output", "x"));
        server.answer(call -> new MockResponse()
                .setBody(Json.write(Map.of(
                        "content", List.of(Map.of("type", "text", "text", PASS)),
                        "usage", Map.of("input_tokens", 5, "cache_read_input_tokens", 12_000)))));

        assertThat(judge("provider: anthropic", "media: none").passed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"prompt", "output", "rubric"})
    void theTrialIsAsLongAsTheLongestJudgment(String longPart) throws Exception {
        String text = SENTENCE.repeat(100);
        TestFiles.awkward("red.bmp", folder);
        IntStream.range(0, 60).forEach(i -> item("n" + i, "red.bmp"));
        item(
                Map.of("id", "z", "prompt", longPart.equals("prompt") ? text : "x"),
                Map.of("id", "z", "output", longPart.equals("output") ? text : "x", "media", List.of("red.bmp")));
        Workspace workspace = open("rubric_text: " + (longPart.equals("rubric") ? text : "x"));

        assertThat(trialInContextOf(3000, workspace).problem()).asString().contains("longer context");
        assertThat(trialInContextOf(5000, workspace).passed()).isTrue();
        assertThat(server.calls()).noneMatch(call -> call.text().contains(SENTENCE));
    }

    @Test
    void theTrialCountsCasesThatHaveNoOutputYet() throws Exception {
        awkward("red.bmp");
        item(Map.of("id", "z", "prompt", SENTENCE.repeat(100)), Map.of("id", "z"));

        assertThat(trialInContextOf(3000, open()).passed()).isFalse();
    }

    /** Against a server that, like Ollama, drops the pictures where the text leaves no room. */
    private JudgeTrial trialInContextOf(int characters, Workspace workspace) throws InterruptedException {
        server.answer(call -> call.text().length() > characters
                ? ModelServer.chat("{\"swatch_1\": \"red\"}")
                : ModelServer.colours(call.images()));
        return workspace.forecaster(workspace.project()).trial("fits");
    }

    private static MockResponse passAfterReading(int tokens) {
        return new MockResponse()
                .setBody(Json.write(Map.of(
                        "choices", List.of(Map.of("message", Map.of("content", PASS))),
                        "usage", Map.of("prompt_tokens", tokens))));
    }
}
