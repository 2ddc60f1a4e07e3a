package proofroom.core.evaluator.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import proofroom.core.model.Verdict;

class ErrorRateTest {
    private static final ErrorRate WORDS = new ErrorRate(ErrorRate.Unit.WORD, true, 0.5);
    private static final ErrorRate CHARACTERS = new ErrorRate(ErrorRate.Unit.CHARACTER, true, 0.5);

    @ParameterizedTest
    @CsvFileSource(resources = "jiwer.csv", numLinesToSkip = 1)
    void ratesEqualThoseOfJiwer(String reference, String text, double words, double characters, double rawCharacters) {
        assertThat(WORDS.judge(reference, text).score()).isCloseTo(words, within(1e-12));
        assertThat(CHARACTERS.judge(reference, text).score()).isCloseTo(characters, within(1e-12));
        assertThat(new ErrorRate(ErrorRate.Unit.CHARACTER, false, 0)
                        .judge(reference, text)
                        .score())
                .isCloseTo(rawCharacters, within(1e-12));
    }

    @Test
    void theEvidenceAlignsTheWords() {
        Verdict verdict = WORDS.judge("The quick brown fox jumps over it.", "the quack brown fox over it all");

        assertThat(Edit.in(verdict))
                .containsExactly(
                        new Edit(Edit.Kind.MATCH, "the", "the"),
                        new Edit(Edit.Kind.SUBSTITUTION, "quick", "quack"),
                        new Edit(Edit.Kind.MATCH, "brown fox", "brown fox"),
                        new Edit(Edit.Kind.DELETION, "jumps", ""),
                        new Edit(Edit.Kind.MATCH, "over it", "over it"),
                        new Edit(Edit.Kind.INSERTION, "", "all"));
        assertThat(verdict.evidence().asTexts()).containsEntry("errors", "3").containsEntry("reference_length", "7");
    }

    @Test
    void againstAnEmptyReferenceEveryWordIsAnInsertion() {
        assertThat(WORDS.judge("…", " ").score()).isZero();
        assertThat(WORDS.judge("", "thank you").score()).isEqualTo(2);
        assertThat(Edit.in(WORDS.judge("", "thank you")))
                .containsExactly(new Edit(Edit.Kind.INSERTION, "", "thank you"));
    }

    @Test
    void aLongTextIsAlignedWithTheFewestErrorsAndNothingLost() {
        Random random = new Random(4);
        String reference =
                random.ints(1500, 'a', 'e').mapToObj(Character::toString).collect(joining());
        String text = random.ints(1300, 'a', 'e').mapToObj(Character::toString).collect(joining());

        Verdict verdict = CHARACTERS.judge(reference, text);

        assertThat(verdict.evidence("errors", Integer.class))
                .contains(LevenshteinDistance.getDefaultInstance().apply(reference, text));
        assertThat(Edit.in(verdict).stream().map(Edit::expected).collect(joining()))
                .isEqualTo(reference);
        assertThat(Edit.in(verdict).stream().map(Edit::found).collect(joining()))
                .isEqualTo(text);
    }
}
