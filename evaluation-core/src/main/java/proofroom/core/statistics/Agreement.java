package proofroom.core.statistics;

import org.jspecify.annotations.Nullable;

/**
 * How a judge's passes and failures line up with people's.
 *
 * @param unscoredPass items that people passed and the judge failed to score; they count as disagreements
 * @param unscoredFail the same, of those that people failed
 */
public record Agreement(
        int bothPass, int judgeOnlyPass, int humanOnlyPass, int bothFail, int unscoredPass, int unscoredFail) {

    /** The items that people decided. */
    public int labels() {
        return humanPasses() + humanFailures();
    }

    public int humanPasses() {
        return bothPass + humanOnlyPass + unscoredPass;
    }

    public int humanFailures() {
        return bothFail + judgeOnlyPass + unscoredFail;
    }

    public int agreed() {
        return bothPass + bothFail;
    }

    /** The share that the judge passed, of the scored items that people failed. */
    public Rate falsePasses() {
        return share(judgeOnlyPass, bothFail);
    }

    /** The share that the judge failed, of the scored items that people passed. */
    public Rate falseFailures() {
        return share(humanOnlyPass, bothPass);
    }

    /** Cohen's kappa; null where both sides gave one and the same answer throughout. */
    public @Nullable Double kappa() {
        double judgePasses = bothPass + judgeOnlyPass + unscoredFail;
        double byChance = judgePasses * humanPasses() + (labels() - judgePasses) * humanFailures();
        double all = (double) labels() * labels();
        return byChance == all ? null : ((double) agreed() * labels() - byChance) / (all - byChance);
    }

    private static Rate share(int these, int others) {
        int all = these + others;
        return new Rate(
                new Tally(these, others, 0, 0),
                all,
                all == 0 ? null : (double) these / all,
                Interval.ofShare(these, all));
    }
}
