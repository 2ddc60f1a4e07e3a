package proofroom.core.decision;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.statistics.Mean;
import proofroom.core.statistics.PairedDifference;
import proofroom.core.statistics.Rate;

/**
 * One criterion in two runs, over the cases that they share.
 *
 * @param score the candidate's mean score less the baseline's; null where there are no scores
 */
public record Change(
        String criterion,
        Rate baseline,
        Rate candidate,
        PairedDifference difference,
        @Nullable Mean score) {
    /** What the interval allows one to say. There is no "the same": no number of ties would prove it. */
    public enum Finding {
        BETTER,
        WORSE,
        TOO_LITTLE_EVIDENCE,
        NOTHING_TO_COMPARE
    }

    static Change of(String criterion, List<ScorePair> pairs) {
        double[] scores = pairs.stream()
                .flatMapToDouble(pair -> pair.scoreChange().stream())
                .toArray();
        return new Change(
                criterion,
                Rate.of(pairs.stream().map(pair -> pair.baseline().tally()).toList()),
                Rate.of(pairs.stream().map(pair -> pair.candidate().tally()).toList()),
                PairedDifference.of(pairs.stream().map(ScorePair::tallies).toList()),
                scores.length == 0 ? null : Mean.of(scores, pairs.stream().allMatch(ScorePair::isFullyScored)));
    }

    public Finding finding() {
        if (difference.value() == null) {
            return Finding.NOTHING_TO_COMPARE;
        }
        if (difference.interval().low() > 0) {
            return Finding.BETTER;
        }
        return difference.interval().high() < 0 ? Finding.WORSE : Finding.TOO_LITTLE_EVIDENCE;
    }
}
