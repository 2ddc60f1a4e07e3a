package proofroom.core.evaluator.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import proofroom.core.evaluator.text.Edit.Kind;

/** The fewest substitutions, deletions and insertions that turn one list of tokens into another. */
final class Alignment {
    /** Above this many cells the problem is halved (Hirschberg's method), so an hour of speech needs little memory. */
    private static final long MAX_CELLS = 250_000;

    private Alignment() {}

    static List<Edit> of(List<String> expected, List<String> found) {
        if (expected.size() < 2 || (long) expected.size() * found.size() <= MAX_CELLS) {
            return traced(expected, found);
        }
        List<String> head = expected.subList(0, expected.size() / 2);
        List<String> tail = expected.subList(head.size(), expected.size());
        int[] forward = lastRow(head, found);
        int[] backward = lastRow(reversed(tail), reversed(found));
        int cut = IntStream.rangeClosed(0, found.size())
                .boxed()
                .min(Comparator.comparingInt(at -> forward[at] + backward[found.size() - at]))
                .orElseThrow();
        List<Edit> edits = new ArrayList<>(of(head, found.subList(0, cut)));
        edits.addAll(of(tail, found.subList(cut, found.size())));
        return edits;
    }

    private static List<Edit> traced(List<String> expected, List<String> found) {
        int[][] cost = new int[expected.size() + 1][];
        cost[0] = firstRow(found);
        for (int i = 0; i < expected.size(); i++) {
            cost[i + 1] = nextRow(cost[i], expected.get(i), found);
        }
        List<Edit> edits = new ArrayList<>();
        int i = expected.size();
        int j = found.size();
        while (i > 0 || j > 0) {
            // Among equally short alignments, this order keeps the most tokens matched.
            if (i > 0 && j > 0 && expected.get(i - 1).equals(found.get(j - 1))) {
                edits.add(new Edit(Kind.MATCH, expected.get(--i), found.get(--j)));
            } else if (j > 0 && cost[i][j] == cost[i][j - 1] + 1) {
                edits.add(new Edit(Kind.INSERTION, "", found.get(--j)));
            } else if (i > 0 && cost[i][j] == cost[i - 1][j] + 1) {
                edits.add(new Edit(Kind.DELETION, expected.get(--i), ""));
            } else {
                edits.add(new Edit(Kind.SUBSTITUTION, expected.get(--i), found.get(--j)));
            }
        }
        return reversed(edits);
    }

    private static int[] lastRow(List<String> expected, List<String> found) {
        int[] row = firstRow(found);
        for (String token : expected) {
            row = nextRow(row, token, found);
        }
        return row;
    }

    private static int[] firstRow(List<String> found) {
        return IntStream.rangeClosed(0, found.size()).toArray();
    }

    private static int[] nextRow(int[] above, String token, List<String> found) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        int[] row = new int[above.length];
        row[0] = above[0] + 1;
        for (int j = 1; j < row.length; j++) {
            int replaced = above[j - 1] + (token.equals(found.get(j - 1)) ? 0 : 1);
            row[j] = Math.min(replaced, Math.min(above[j], row[j - 1]) + 1);
        }
        return row;
    }

    private static <T> List<T> reversed(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }
}
