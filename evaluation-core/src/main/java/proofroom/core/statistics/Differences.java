package proofroom.core.statistics;

import java.util.Arrays;

/** Differences between -1 and 1, reduced to the sums that their interval needs. */
record Differences(double count, double sum, double squares) {
    static Differences of(double[] values) {
        return new Differences(
                values.length,
                Arrays.stream(values).sum(),
                Arrays.stream(values).map(value -> value * value).sum());
    }

    /** These and some more, spread as the others are. With no others to go by, nothing is added. */
    Differences plus(int more, Differences like) {
        double times = like.count == 0 ? 0 : more / like.count;
        return new Differences(count + times * like.count, sum + times * like.sum, squares + times * like.squares);
    }

    /** Bonett and Price's: adding one of each extreme keeps a few ties from looking like proof of sameness. */
    Interval interval() {
        double padded = count + 2;
        double mean = sum / padded;
        double variance = (squares + 2) / padded - mean * mean;
        double margin = Interval.Z * Math.sqrt(variance / padded);
        return new Interval(Math.max(-1, mean - margin), Math.min(1, mean + margin));
    }
}
