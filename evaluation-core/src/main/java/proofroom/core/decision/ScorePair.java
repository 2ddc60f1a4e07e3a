package proofroom.core.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import proofroom.core.snapshot.CaseScore;
import proofroom.core.statistics.PairedDifference;

/** One case's scores for a criterion, in both runs. */
record ScorePair(String id, CaseScore baseline, CaseScore candidate) {
    /** The cases that both have, and to which the criterion applies in both. */
    static List<ScorePair> of(Map<String, CaseScore> baseline, Map<String, CaseScore> candidate) {
        List<ScorePair> pairs = new ArrayList<>();
        candidate.forEach((id, now) -> {
            CaseScore before = baseline.get(id);
            if (before != null) {
                pairs.add(new ScorePair(id, before, now));
            }
        });
        pairs.removeIf(pair -> !pair.tallies().applies());
        return pairs;
    }

    PairedDifference.Pair tallies() {
        return new PairedDifference.Pair(baseline.tally(), candidate.tally());
    }

    OptionalDouble scoreChange() {
        return baseline.mean().isPresent() && candidate.mean().isPresent()
                ? OptionalDouble.of(
                        candidate.mean().getAsDouble() - baseline.mean().getAsDouble())
                : OptionalDouble.empty();
    }

    boolean isFullyScored() {
        return baseline.isComplete() && candidate.isComplete();
    }
}
