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
import proofroom.core.model.Verdict;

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
                "The {colour} is off, so: {'reason': 'No,\nnot {at} all.', 'pass': 'False',}\nHope that helps!",
                "{'reason': 'The \\_sign\\_ is not \\(2\\) words.', 'pass': false}",
                "{'reason': 'It shows </think> as text.', 'pass': false}"
            })
    void aVerdictIsFoundAmidReasoningAndFences(String reply) {
        assertThat(read(PLAIN, said(reply)).failed()).isTrue();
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
        assertThatThrownBy(() -> read(PLAIN, said(reply))).isInstanceOf(NoAnswerException.class);
    }

    @Test
    void aStrayBackslashDoesNotLoseTheVerdict() {
        var reply = new Completion("{\"reason\": \"It doesn\\'t match\", \"pass\": false}", "", null, null, null);

        assertThat(read(PLAIN, reply).failed()).isTrue();
        assertThat(read(PLAIN, reply).reason()).isEqualTo("It doesn't match");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'pass':false,'reason':'The sign reads 'OPNE'','checks':[{'pass':true,'reason':'colour is right'}]}",
                "{'reason': 'It reads 'OPNE'', 'colour':\n{'reason': 'Right.', 'pass': true}\n}",
                "{reason: Misspelt, checks: [\n{'reason': 'Right.', 'pass': true}\n",
                "```json\n[\n{'reason': 'Right.', 'pass': true}\n]\n```",
                "{'reason': 'It reads ', 'pass': true}\nand nothing else', 'pass': false}",
                "{'pass': false, 'reason': 'It reads 'OPNE''}\n{'reason': 'Right.', 'pass': true}"
            })
    void aPartOfAMalformedAnswerIsNoVerdict(String reply) {
        assertThatThrownBy(() -> read(PLAIN, said(reply))).isInstanceOf(NoAnswerException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I can not answer {'reason': 'Fine.', 'pass': true} for a misspelt sign.",
                "간판에 {'reason': 'Fine.', 'pass': true}라고 적혀 있을 뿐이므로 불합격입니다.",
                "The sign is wrong, since all that it shows is {'reason': 'Fine.', 'pass': true}",
                "The sign is wrong. It shows:\n{'pass': true}",
                "The sign shows:\n```json\n{'reason': 'Fine.', 'pass': true}\n```\nThat does not meet the rubric.",
                "**Verdict: FAIL**. The sign shows:\n{'reason': 'Fine.', 'pass': true}",
                "The sign shows:\n{'reason': 'Fine.', 'pass': true}\n**Pass:** no",
                "The sign shows:\n{'reason': 'Bad.', 'pass': false}\nThat was asked for, so it passes."
            })
    void jsonThatProseOnlyQuotesIsNoVerdict(String reply) {
        assertThatThrownBy(() -> read(PLAIN, said(reply))).isInstanceOf(NoAnswerException.class);
    }

    @Test
    void aScoreThatTheProseContradictsIsNoVerdict() {
        String answer = "\n{'reason': 'Fine.', 'score': 4}\n";

        assertThatThrownBy(() -> read(SCALED, said("The sign shows:" + answer + "My score is 0.")))
                .isInstanceOf(NoAnswerException.class);
        assertThat(read(SCALED, said("Score: 4" + answer)).score()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'pass': true}",
                "```\n{'pass': true}\n```",
                "```json {'reason': 'Nothing fails.', 'pass': true} ```",
                "Here is my answer: {'reason': 'Nothing fails.', 'pass': true}",
                "The sign [1] reads OPEN, so it passes.\r\n\r\n```json\r\n{'reason': 'Right.', 'pass': true}\r\n```",
                "{'reason': 'Right.', 'pass': true}\n\nThe sign is easy to read.",
                "<think>It may fail.</think>{'reason': 'Right.', 'pass': true, 'checks': [{'pass': false}]}"
            })
    void aPassThatIsTheModelsOwnStands(String reply) {
        assertThat(read(PLAIN, said(reply)).passed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "5", "-2", "2.5", "true", "'good'", "1e99"})
    void aScoreOffTheScaleIsNoVerdict(String score) {
        assertThatThrownBy(() -> read(SCALED, said("{'score': " + score + "}")))
                .hasMessageContaining("not on the scale");
    }

    @Test
    void theLevelDecidesWhateverElseTheReplySays() {
        assertThat(read(SCALED, said("{'score': 0, 'pass': true}")).failed()).isTrue();
        assertThat(read(SCALED, said("{'score': 2.0}")).passed()).isTrue();
    }

    @Test
    void reasoningCountsOnlyWhereItIsTheWholeAnswer() {
        assertThat(read(PLAIN, new Completion("", "{\"pass\": true}", null, null, null))
                        .passed())
                .isTrue();
        assertThatThrownBy(() -> read(PLAIN, new Completion("", "Perhaps {\"pass\": true}", null, null, null)))
                .isInstanceOf(NoAnswerException.class);
    }

    private static Verdict read(Rubric rubric, Completion reply) {
        return rubric.verdict(reply, rubric.instructions());
    }

    private static Completion said(String text) {
        return new Completion(text.replace('\'', '"'), "", null, null, null);
    }
}
