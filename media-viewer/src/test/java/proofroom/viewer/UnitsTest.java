package proofroom.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
    @ParameterizedTest
    @CsvSource({"0, 0 B", "999, 999 B", "1000, 1.0 kB", "1430000, 1.4 MB", "999999, 1.0 MB", "230000000, 230 MB"})
    void sizesKeepTwoOrThreeDigits(long bytes, String text) {
        assertThat(Units.bytes(bytes)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0, 0 s", "0.12, 120 ms", "9.655, 9.7 s", "59.99, 1 min 0 s", "185, 3 min 5 s", "7800, 2 h 10 min"})
    void durationsUseTheUnitThatFits(double seconds, String text) {
        assertThat(Units.duration(seconds)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"1.05, 3, 0:01.050", "59.9996, 3, 1:00.000", "3723, 0, 1:02:03", "0.5, 1, 0:00.5"})
    void clockTimesCarryWhenRounded(double seconds, int decimals, String text) {
        assertThat(Units.clock(seconds, decimals)).isEqualTo(text);
    }
}
