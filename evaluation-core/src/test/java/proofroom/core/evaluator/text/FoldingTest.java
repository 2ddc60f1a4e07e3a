package proofroom.core.evaluator.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldingTest {
    @ParameterizedTest
    @CsvSource({"Straße, strasse", "ẞ, ss", "ＳＡＬＥ, sale", "ΟΔΟΣ, οδοσ", "οδος, οδοσ", "İ, i\u0307", "ı, ı", "ﬁ, fi"})
    void textsThatReadAlikeFoldToOneForm(String text, String folded) {
        assertThat(Folding.fold(text)).isEqualTo(folded);
    }
}
