package proofroom.core.evaluator.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.evaluator.judge.server.Completion;
import proofroom.core.evaluator.judge.server.NoAnswerException;
import proofroom.core.model.Question;

class RubricTest {
    private static final Rubric PLAIN = new Rubric(Question.NONE);
    private static final Rubric SCALED =
            new Rubric(new Question(null, "r", new TreeMap<>(Map.of(0, "a", 2, "b", 4, "c")), 2, false));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'reason': 'No.', 'pass': false}",
                "```json\n{'reason': 'No.', 'pass': false}\n```",
                "<think>Perhaps {'pass': true}?</think>\n{'reason': 'No.', 'pass': false}",
                "Perhaps {'pass': true}?</think>{'reason': 'No.', 'pass': false}",
                "The {colour} is off, so: {'reason': 'No,\nnot {at} all.', 'pass': 'False',} Hope that helps!",
                "{'reason': 'It shows </think> as text.', 'pass': false}"
            })
    void aVerdictIsFoundAmidReasoningAndFences(String reply) {
        assertThat(PLAIN.verdict(said(reply)).failed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "It passes.",
                "{'reason': 'Fine.'}",
                "{'pass': null}",
                "{'pass': 'maybe'}",
                "{'pass': 1}",
                "{'reason': 'Fine.', 'pass': true",
                "<think>Perhaps {'pass': true}",
                "It says {'pass': true}, but {'pass': false}",
                "{'pass': true, 'pass': false}",
                "{'quoted': {'pass': true}, 'reason': 'It was cut"
            })
    void anythingElseIsNoVerdict(String reply) {
        assertThatThrownBy(() -> PLAIN.verdict(said(reply))).isInstanceOf(NoAnswerException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "5", "-2", "2.5", "true", "'good'", "1e99"})
    void aScoreOffTheScaleIsNoVerdict(String score) {
        assertThatThrownBy(() -> SCALED.verdict(said("{'score': " + score + "}")))
                .hasMessageContaining("not on the scale");
    }

    @Test
    void theLevelDecidesWhateverElseTheReplySays() {
        assertThat(SCALED.verdict(said("{'score': 0, 'pass': true}")).failed()).isTrue();
        assertThat(SCALED.verdict(said("{'score': 2.0}")).passed()).isTrue();
    }

    @Test
    void reasoningCountsOnlyWhereItIsTheWholeAnswer() {
        assertThat(PLAIN.verdict(new Completion("", "{\"pass\": true}", null, null, null))
                        .passed())
                .isTrue();
        assertThatThrownBy(() -> PLAIN.verdict(new Completion("", "Perhaps {\"pass\": true}", null, null, null)))
                .isInstanceOf(NoAnswerException.class);
    }

    private static Completion said(String text) {
        return new Completion(text.replace('\'', '"'), "", null, null, null);
    }
}
