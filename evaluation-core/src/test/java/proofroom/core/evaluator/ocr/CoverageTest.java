package proofroom.core.evaluator.ocr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverageTest {
    private static Coverage coverage(String phrase, String... lines) {
        return Coverage.of(List.of(phrase), List.of(lines));
    }

    @ParameterizedTest
    @CsvSource({
        "SUMMER SALE, SUMMER|SALE",
        "ＳＡＬＥ　２０２６, Sale 2026",
        "SALE, ＳＡＬＥ",
        "Straße, STRASSE",
        "GROSSE, Große",
        "of fice, oﬃce",
        "A\u00A0B\u2028C, abc",
        "\u1100\u1161\u110B\u1173\u11AF, 가 을",
        "Cafe\u0301, CAFÉ"
    })
    void ignoresLinesSpacesCaseAndWidth(String phrase, String lines) {
        Coverage coverage = coverage(phrase, lines.split("\\|"));

        assertThat(coverage.share()).isEqualTo(1);
        assertThat(coverage.extraText()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"CAFÉ, CAFE", "flux.cpp, flux cpp", "SALE, SA1E", "가을, 가울"})
    void accentsPunctuationAndLookAlikesCount(String phrase, String line) {
        assertThat(coverage(phrase, line).share()).isZero();
    }

    @Test
    void oneAbsentPhraseOfThreeGivesTwoThirds() {
        Coverage coverage = Coverage.of(List.of("OPEN", "TICKETS", "DAY"), List.of("Open day"));

        assertThat(coverage.share()).isEqualTo(2 / 3.0);
        assertThat(coverage.phrases().get(1)).isEqualTo(new Phrase("TICKETS", false, null, null));
    }

    @ParameterizedTest
    @CsvSource({
        "LOCAL IMAGE, Local imagf, LOCAL IMAG[E], Local imag[f]",
        "LOCAL IMAGE, LOCAL|IMAG|TODAY, LOCAL IMAG[E], LOCAL IMAG",
        "LOCAL IMAGE, BIG|OCAL IMAGE, [L]OCAL IMAGE, OCAL IMAGE",
        "LOCAL IMAGE, LOCAL IMXAGE, LOCAL IMAGE, LOCAL IM[X]AGE",
        "Straße, STRASE, Stra[ß]e, STRASE",
        "가을 세일, 가울 세일, 가[을] 세일, 가[울] 세일"
    })
    void aNearMissMarksTheLettersThatDiffer(String phrase, String lines, String expected, String read) {
        Phrase.Difference difference =
                coverage(phrase, lines.split("\\|")).phrases().get(0).nearMiss();

        assertThat(bracketed(difference.expected())).isEqualTo(expected);
        assertThat(bracketed(difference.read())).isEqualTo(read);
    }

    private static String bracketed(List<Phrase.Piece> pieces) {
        return pieces.stream()
                .map(piece -> piece.differs() ? "[" + piece.text() + "]" : piece.text())
                .collect(joining());
    }

    @Test
    void extraTextIsWhatNoPhraseOrNearMissAccountsFor() {
        Coverage coverage =
                Coverage.of(List.of("BOOK FAIR", "FRIDAY"), List.of("The BOOK FAIRR", "Lorem ipsum", "FRIDAV"));

        assertThat(coverage.extraText()).containsExactly("The", "R", "Lorem ipsum");
        assertThat(coverage.extraCharacters()).isEqualTo(14);
    }

    @Test
    void aRepeatIsExtraUnlessAnotherPhraseAsksForIt() {
        assertThat(coverage("SALE", "SALE", "SALE").extraText()).containsExactly("SALE");
        assertThat(Coverage.of(List.of("SALE", "BIG SALE"), List.of("BIG SALE", "SALE"))
                        .extraText())
                .isEmpty();
    }

    @Test
    void agreesWithAPlainSearchOnRandomText() {
        var random = new Random(7);
        for (int i = 0; i < 2000; i++) {
            String phrase = "a" + letters(random, 5);
            String[] lines = {letters(random, 8), letters(random, 8)};

            assertThat(coverage(phrase, lines).phrases().get(0).found())
                    .as("%s in %s", phrase, List.of(lines))
                    .isEqualTo(squeezed(lines[0] + lines[1]).contains(squeezed(phrase)));
        }
    }

    private static String letters(Random random, int most) {
        return random.ints(random.nextInt(most), 0, 6)
                .mapToObj(i -> "aAsß b".substring(i, i + 1))
                .collect(joining());
    }

    private static String squeezed(String text) {
        return text.toUpperCase(Locale.ROOT).replace(" ", "");
    }
}
