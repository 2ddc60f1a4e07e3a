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
    private static final Requirement ALL = new Requirement(1, null);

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

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            50% OFF;   Now 150% OFF;   150% OFF
            50% OFF;   2.50%OFF;       2.50%OFF
            50% OFF;   10–50% OFF;     10–50% OFF
            $5;        Only $5.99;     $5.99
            500 SEATS; 1,500 SEATS;    1,500 SEATS
            5°C;       -5°C;           -5°C
            5 mg;      .5 mg;          .5 mg
            9;         at 9:30;        9:30
            SALE;      WHOLESALE now;  WHOLESALE
            BOOK FAIR; BOOK FAIRR;     BOOK FAIRR
            CAN;       I CAN’T GO;     CAN’T
            SMOKING;   NON-SMOKING;    NON-SMOKING
            Gros;      Groß;           Groß
            세일;      가을 세일일;    세일일
            5折;       全场15折;       15折
            """)
    void aPhraseInsideALongerWordOrNumberIsCoveredButFails(String phrase, String line, String longer) {
        Coverage coverage = coverage(phrase, line);

        assertThat(coverage.share()).isEqualTo(1);
        assertThat(ALL.metBy(coverage)).isFalse();
        assertThat(ALL.explain(coverage).toString()).startsWith("“" + phrase + "” is only inside “" + longer + "”.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            SALE;           WHOLESALE/SALE
            SALE;           BIG/SALE/NOW
            SALE;           “SALE!”
            SALE;           'SALE'
            SALE;           SALE—TODAY
            ACME;           ACME™
            50% OFF;        Wait...50%OFF.
            OFF;            50%OFF
            2026;           May 5, 2026.
            公园;           我们去公园散步
            セール;         サマーセールです
            SALE;           夏のSALEです
            ลด;             ลดราคา
            Don't Stop;     Don’t Stop
            Don’t Stop;     Don't Stop
            Say "hi";       Say “hi”
            9–5;            9-5
            I love tea;     | love tea
            WHO AM I?;      WHO/AM |?
            I'm here;       |’m here
            TEA | COFFEE;   TEA | COFFEE
            """)
    void aWholePhrasePassesHoweverItIsTypeset(String phrase, String lines) {
        assertThat(ALL.metBy(coverage(phrase, lines.split("/")))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "TAXI, TAX |",
        "FILM, F|LM",
        "AM I, AM |T",
        "I love tea, |/love tea",
        "I love tea, l love tea",
        "TEA | COFFEE, TEA I COFFEE"
    })
    void aBarIsOnlyTakenForTheWordIAmongOtherWords(String phrase, String lines) {
        assertThat(coverage(phrase, lines.split("/")).share()).isZero();
    }

    @Test
    void onlyWholePhrasesCountTowardsTheLeastCoverage() {
        Coverage coverage = Coverage.of(List.of("OPEN", "SALE"), List.of("OPEN WHOLESALE"));

        assertThat(new Requirement(0.5, null).metBy(coverage)).isTrue();
        assertThat(new Requirement(0.6, null).metBy(coverage)).isFalse();
    }

    @Test
    void oneAbsentPhraseOfThreeGivesTwoThirds() {
        Coverage coverage = Coverage.of(List.of("OPEN", "TICKETS", "DAY"), List.of("Open day"));

        assertThat(coverage.share()).isEqualTo(2 / 3.0);
        assertThat(coverage.phrases().get(1)).isEqualTo(new Phrase("TICKETS", false, null, null, null));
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
