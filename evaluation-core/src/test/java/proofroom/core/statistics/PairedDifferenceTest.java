package proofroom.core.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.TestFiles;
import proofroom.core.model.Json;

class PairedDifferenceTest {
    private static final int TRIALS = 2_000;

    private static PairedDifference of(String baseline, String candidate) {
        List<Tally> before = RateTest.tallies(baseline);
        List<Tally> now = RateTest.tallies(candidate);
        return PairedDifference.of(IntStream.range(0, now.size())
                .mapToObj(i -> new PairedDifference.Pair(before.get(i), now.get(i)))
                .toList());
    }

    @Test
    void matchesThePublicWorkedCases() throws IOException {
        JsonNode worked = Json.MAPPER
                .readTree(TestFiles.shared("statistics-vectors.json").toFile())
                .get("paired");

        assertThat(worked).isNotEmpty().allSatisfy(expected -> {
            PairedDifference difference = of(
                    expected.get("baseline").asText(), expected.get("candidate").asText());
            assertThat(difference.value()).isCloseTo(expected.get("difference").asDouble(), within(1e-6));
            assertThat(difference.interval().low())
                    .isCloseTo(expected.get("low").asDouble(), within(1e-6));
            assertThat(difference.interval().high())
                    .isCloseTo(expected.get("high").asDouble(), within(1e-6));
        });
    }

    @Test
    void twoTiesLeaveAlmostEverythingOpen() {
        assertThat(of("P P", "P P").interval().high()).isCloseTo(0.692952, within(1e-6));
    }

    @Test
    void aMissingItemWidensTheIntervalAndCountsInNothingElse() {
        PairedDifference difference = of("P F F N", "M P F P");

        assertThat(List.of(difference.pairs(), difference.incomplete(), difference.improved(), difference.regressed()))
                .containsExactly(3, 1, 1, 0);
        assertThat(difference.value()).isEqualTo(0.5);
        assertThat(difference.interval())
                .isEqualTo(new Interval(
                        of("P F F", "F P F").interval().low(),
                        of("P F F", "P P F").interval().high()));
    }

    /** Each case has its own difficulty, which its samples and both systems share. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theIntervalHoldsTheTruthAtLeast93TimesIn100(int samples) {
        Random random = new Random(7);
        DoubleSummaryStatistics coverage = new DoubleSummaryStatistics();
        for (int cases : List.of(10, 30, 100, 400)) {
            for (double[] rates : List.of(
                    new double[] {0.5, 0.5}, new double[] {0.6, 0.8}, new double[] {0.95, 0.9}, new double[] {0.9, 0.5
                    })) {
                int held = 0;
                for (int trial = 0; trial < TRIALS; trial++) {
                    List<PairedDifference.Pair> pairs = new ArrayList<>();
                    for (int i = 0; i < cases; i++) {
                        double ease = random.nextDouble();
                        pairs.add(new PairedDifference.Pair(
                                draw(random, ease, rates[0], samples), draw(random, ease, rates[1], samples)));
                    }
                    Interval interval = PairedDifference.of(pairs).interval();
                    double truth = rates[1] - rates[0];
                    held += interval.low() <= truth && truth <= interval.high() ? 1 : 0;
                }
                coverage.accept((double) held / TRIALS);
            }
        }

        System.out.println("Coverage with " + samples + " a case: " + coverage);
        assertThat(coverage.getMin()).isGreaterThanOrEqualTo(0.93);
    }

    /** Over a uniform ease, the chance of a pass averages to the rate. */
    private static Tally draw(Random random, double ease, double rate, int samples) {
        double chance = Math.pow(ease, 1 / rate - 1);
        int passes = 0;
        for (int i = 0; i < samples; i++) {
            passes += random.nextDouble() < chance ? 1 : 0;
        }
        return new Tally(passes, samples - passes, 0, 0);
    }
}
