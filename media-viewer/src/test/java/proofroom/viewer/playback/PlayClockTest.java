package proofroom.viewer.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayClockTest {
    private long nanos;
    private final PlayClock clock = new PlayClock(() -> nanos, 10, 2);

    private void pass(double seconds) {
        nanos += (long) (seconds * 1e9);
    }

    @Test
    void itStandsUntilStartedAndThenRunsAtItsSpeed() {
        pass(5);
        clock.start();
        pass(1);

        assertThat(clock.positionS()).isEqualTo(12);
    }

    @Test
    void itWaitsForLateSoundWithoutGoingBack() {
        clock.start();
        pass(1);
        assertThat(clock.elapsedS()).isEqualTo(1);

        clock.heard(0.8);

        assertThat(clock.elapsedS()).isEqualTo(1);
        pass(1);
        assertThat(clock.elapsedS()).isCloseTo(1.8, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"0.9997, 599.82", "1.0003, 600.18", "50, 600.6"})
    void itFollowsADriftingDeviceButNotARacingOne(double rate, double expectedS) {
        clock.start();
        for (int tick = 1; tick <= 60_000; tick++) {
            pass(0.01);
            clock.heard(tick * 0.01 * rate);
        }

        assertThat(clock.elapsedS()).isCloseTo(expectedS, within(0.02));
    }
}
