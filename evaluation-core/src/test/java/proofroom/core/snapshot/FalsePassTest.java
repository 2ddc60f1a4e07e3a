package proofroom.core.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.decision.Outcome;
import proofroom.core.decision.Release;
import proofroom.core.label.JudgeValidation;
import proofroom.core.label.Validations;
import proofroom.core.project.ReleaseRule;
import proofroom.core.project.ReleaseRule.Kind;

/**
 * How often a rule that rests on a judge passes a run whose truth is at the rule's limit, and how often it passes a sound
 * one. {@code -Dproofroom.trials} sets the number of runs for each setting, and it prints the table of the docs.
 */
class FalsePassTest {
    private static final int TRIALS = Integer.getInteger("proofroom.trials", 100);
    private static final double AIM = 0.025;
    private static final int CASES = 600;
    private static final int LABELS = 200;
    private static final double CHECK_PASSES = 0.95;
    private static final Map<String, SimulatedRun.Errors> JUDGES = new TreeMap<>(Map.of(
            "lenient", new SimulatedRun.Errors(0.99, 0.35),
            "strict", new SimulatedRun.Errors(0.92, 0.02)));

    /** Which runs people have labelled a sample of. */
    enum Labels {
        OWN,
        /** A third run, which is 88% good. */
        BORROWED,
        CANDIDATE_ONLY,
        BASELINE_ONLY
    }

    /** Each with the quality of the baseline and of the candidate that put the truth on its limit. */
    enum Rule {
        MIN_RATE("judge", Kind.MIN_RATE, 0.75, 0.75, 0.75),
        ACCEPTED("accepted", Kind.MIN_RATE, 0.75 * CHECK_PASSES, 0.75, 0.75),
        ACCEPTED_WITH_REVIEW("accepted", Kind.MIN_RATE, 0.75 * CHECK_PASSES, 0.75, 0.75),
        MAX_DROP("judge", Kind.MAX_DROP, 0.1, 0.85, 0.75),
        ACCEPTED_MAX_DROP("accepted", Kind.MAX_DROP, 0.1 * CHECK_PASSES, 0.85, 0.75),
        BETTER("judge", Kind.BETTER, 0, 0.8, 0.8);

        private final String criterion;
        private final Kind kind;
        private final double limit;
        private final double baseline;
        private final double candidate;

        Rule(String criterion, Kind kind, double limit, double baseline, double candidate) {
            this.criterion = criterion;
            this.kind = kind;
            this.limit = limit;
            this.baseline = baseline;
            this.candidate = candidate;
        }
    }

    @Test
    void aRunAtTheLimitSeldomPasses() {
        int passes = 0;
        int trials = 0;
        for (Rule rule : Rule.values()) {
            for (Labels labels :
                    rule.kind.needsBaseline() ? List.of(Labels.values()) : List.of(Labels.OWN, Labels.BORROWED)) {
                for (String judge : JUDGES.keySet()) {
                    String setting = rule + " " + labels + " " + judge;
                    int passed = passes(setting, random -> passes(rule, labels, JUDGES.get(judge), random));
                    // Over this many settings, chance alone would put one beyond two standard errors.
                    assertThat(passed)
                            .as(setting)
                            .isLessThanOrEqualTo(
                                    BinomialDistribution.of(TRIALS, AIM).inverseSurvivalProbability(0.001));
                    passes += passed;
                    trials += TRIALS;
                }
            }
        }
        assertThat((double) passes / trials).isLessThanOrEqualTo(AIM);
    }

    @ParameterizedTest
    @ValueSource(strings = {"judge", "accepted"})
    void aSoundRunUsuallyPasses(String criterion) {
        var rule = new ReleaseRule(criterion, Map.of(), Kind.MIN_RATE, 0.9);
        int passed = passes("sound " + criterion, random -> {
            var run = new SimulatedRun(
                    "new", random.doubles(1_500).toArray(), 0.96, 1, new SimulatedRun.Errors(0.98, 0.02), random);
            JudgeValidation validation = Validations.of(SimulatedRun.JUDGE, run.label(300));
            return new Release(run.snapshot(validation, false), null)
                            .decide(List.of(rule), Instant.EPOCH)
                            .outcome()
                    == Outcome.PASS;
        });
        assertThat((double) passed / TRIALS).isGreaterThanOrEqualTo(0.8);
    }

    private static int passes(String setting, Predicate<SplittableRandom> trial) {
        int passed = (int) IntStream.range(0, TRIALS)
                .parallel()
                .filter(seed -> trial.test(new SplittableRandom(31L * setting.hashCode() + seed)))
                .count();
        System.out.printf(Locale.ROOT, "%s: %.1f%% of %d%n", setting, 100.0 * passed / TRIALS, TRIALS);
        return passed;
    }

    private static boolean passes(Rule rule, Labels labels, SimulatedRun.Errors judge, SplittableRandom random) {
        double[] luck = random.doubles(CASES).toArray();
        // Half the cases are as hard for both systems.
        double[] others = Arrays.stream(luck)
                .map(one -> random.nextBoolean() ? one : random.nextDouble())
                .toArray();
        var candidate = new SimulatedRun("new", luck, rule.candidate, CHECK_PASSES, judge, random);
        var baseline = new SimulatedRun("old", others, rule.baseline, CHECK_PASSES, judge, random);
        boolean paired = rule.kind.needsBaseline();
        List<SimulatedRun> labelled =
                switch (labels) {
                    case OWN -> paired ? List.of(candidate, baseline) : List.of(candidate);
                    case CANDIDATE_ONLY -> List.of(candidate);
                    case BASELINE_ONLY -> List.of(baseline);
                    case BORROWED ->
                        List.of(new SimulatedRun("third", random.doubles(LABELS).toArray(), 0.88, 1, judge, random));
                };
        JudgeValidation validation = Validations.of(
                SimulatedRun.JUDGE,
                labelled.stream().flatMap(run -> run.label(LABELS).stream()).toList());
        boolean reviewed = rule == Rule.ACCEPTED_WITH_REVIEW;
        return new Release(
                                candidate.snapshot(validation, reviewed),
                                paired ? baseline.snapshot(validation, reviewed) : null)
                        .decide(
                                List.of(new ReleaseRule(rule.criterion, Map.of(), rule.kind, rule.limit)),
                                Instant.EPOCH)
                        .outcome()
                == Outcome.PASS;
    }
}
