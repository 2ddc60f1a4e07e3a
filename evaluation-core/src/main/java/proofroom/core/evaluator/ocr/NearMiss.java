package proofroom.core.evaluator.ocr;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** The stretch of a text that the fewest edits turn into a phrase, by Sellers's algorithm. */
record NearMiss(int from, int to, Phrase.Difference difference) {
    /** Cutting a word costs 1 at either end, so that settles ties and never outweighs an edit. */
    private static final int EDIT = 3;

    /** Empty where more than about a third of the phrase would have to change. */
    static Optional<NearMiss> find(Letters phrase, Letters text) {
        int[][] cost = costs(phrase, text);
        int[] last = cost[phrase.size()];
        int to = IntStream.rangeClosed(0, text.size())
                .boxed()
                .min(Comparator.comparingInt(end -> last[end] + cut(text, end)))
                .orElseThrow();
        int edits = last[to] / EDIT;
        boolean near = edits < phrase.size() && edits <= (phrase.size() + 2) / 3;
        return near ? Optional.of(tracedBack(phrase, text, cost, to)) : Optional.empty();
    }

    /** At [i][j], the least cost of the phrase's first i letters, ending before the text's letter j. */
    private static int[][] costs(Letters phrase, Letters text) {
        int[][] cost = new int[phrase.size() + 1][text.size() + 1];
        Arrays.setAll(cost[0], start -> cut(text, start));
        for (int i = 1; i <= phrase.size(); i++) {
            cost[i][0] = i * EDIT;
            for (int j = 1; j <= text.size(); j++) {
                int paired = cost[i - 1][j - 1] + (text.shows(j - 1, phrase, i - 1) ? 0 : EDIT);
                cost[i][j] = Math.min(paired, EDIT + Math.min(cost[i - 1][j], cost[i][j - 1]));
            }
        }
        return cost;
    }

    private static int cut(Letters text, int before) {
        return text.breaksBefore(before) ? 0 : 1;
    }

    private static NearMiss tracedBack(Letters phrase, Letters text, int[][] cost, int to) {
        var inPhrase = new BitSet();
        var inText = new BitSet();
        int i = phrase.size();
        int j = to;
        while (i > 0) {
            boolean same = j > 0 && text.shows(j - 1, phrase, i - 1);
            if (j > 0 && cost[i][j] == cost[i - 1][j - 1] + (same ? 0 : EDIT)) {
                inPhrase.set(--i, !same);
                inText.set(--j, !same);
            } else if (cost[i][j] == cost[i - 1][j] + EDIT) {
                inPhrase.set(--i);
            } else {
                inText.set(--j);
            }
        }
        return new NearMiss(
                j, to, new Phrase.Difference(phrase.pieces(0, phrase.size(), inPhrase), text.pieces(j, to, inText)));
    }
}
