package proofroom.core.snapshot;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import proofroom.core.statistics.Mean;
import proofroom.core.statistics.Tally;

/**
 * One case's verdicts for a criterion, over all its samples. The case is the unit of every interval.
 *
 * @param scores how many of the verdicts have a score
 */
public record CaseScore(Tally tally, int scores, double scoreSum) {
    /** By case id, in the run's order, without smoke cases. */
    public static Map<String, CaseScore> byCase(List<Row> rows, Function<Row, Assessment> assessment) {
        Map<String, CaseScore> cases = new LinkedHashMap<>();
        for (Row row : rows) {
            if (!row.smoke()) {
                cases.merge(row.id(), of(assessment.apply(row)), CaseScore::plus);
            }
        }
        return cases;
    }

    /** Of each case's mean score; null where nothing has a score. */
    public static @Nullable Mean meanOf(Collection<CaseScore> cases) {
        double[] scores =
                cases.stream().flatMapToDouble(score -> score.mean().stream()).toArray();
        return scores.length == 0 ? null : Mean.of(scores, cases.stream().allMatch(CaseScore::isComplete));
    }

    public OptionalDouble mean() {
        return scores == 0 ? OptionalDouble.empty() : OptionalDouble.of(scoreSum / scores);
    }

    /** Whether every item that should have a score has one. */
    public boolean isComplete() {
        return scores == tally.applicable();
    }

    private static CaseScore of(Assessment verdict) {
        Double score = verdict.isDecided() ? verdict.score() : null;
        return new CaseScore(Tally.of(verdict.status()), score == null ? 0 : 1, score == null ? 0 : score);
    }

    private CaseScore plus(CaseScore other) {
        return new CaseScore(tally.plus(other.tally), scores + other.scores, scoreSum + other.scoreSum);
    }
}
