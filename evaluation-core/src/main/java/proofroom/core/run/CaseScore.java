package proofroom.core.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.statistics.Tally;

/**
 * One case's verdicts for a criterion, over all its samples. The case is the unit of every interval.
 *
 * @param scores how many of the verdicts have a score
 */
public record CaseScore(Tally tally, int scores, double scoreSum) {
    /** By case id, in the run's order, without smoke cases. */
    public static Map<String, CaseScore> byCase(String criterion, List<Result> results) {
        Map<String, CaseScore> cases = new LinkedHashMap<>();
        for (Result result : results) {
            if (!result.item().smoke()) {
                cases.merge(result.item().id(), of(result.verdict(criterion)), CaseScore::plus);
            }
        }
        return cases;
    }

    public OptionalDouble mean() {
        return scores == 0 ? OptionalDouble.empty() : OptionalDouble.of(scoreSum / scores);
    }

    /** Whether every item that should have a score has one. */
    public boolean isComplete() {
        return scores == tally.applicable();
    }

    private static CaseScore of(Verdict verdict) {
        Double score = verdict.passed() || verdict.failed() ? verdict.score() : null;
        return new CaseScore(Tally.of(verdict.status()), score == null ? 0 : 1, score == null ? 0 : score);
    }

    private CaseScore plus(CaseScore other) {
        return new CaseScore(tally.plus(other.tally), scores + other.scores, scoreSum + other.scoreSum);
    }
}
