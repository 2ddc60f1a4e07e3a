package proofroom.core.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Data;
import proofroom.core.snapshot.Row;

/**
 * Two items of one case, to be shown side by side.
 *
 * @param baseline its position in that run
 * @param alike whether they have the same seed or, where none is recorded, the same sample's name
 */
public record ItemPair(int baseline, int candidate, boolean alike) {
    /** Like with like first. Those with no counterpart follow, in their order. */
    static List<ItemPair> all(List<Row> baseline, List<Row> candidate) {
        List<ItemPair> pairs = new ArrayList<>();
        List<Row> before = new ArrayList<>(baseline);
        List<Row> now = new ArrayList<>();
        for (Row row : candidate) {
            Optional<Row> twin =
                    before.stream().filter(other -> areAlike(row, other)).findFirst();
            twin.ifPresent(before::remove);
            twin.ifPresentOrElse(
                    other -> pairs.add(new ItemPair(other.position(), row.position(), true)), () -> now.add(row));
        }
        for (int index = 0; index < Math.max(before.size(), now.size()); index++) {
            pairs.add(new ItemPair(
                    (index < before.size() ? before.get(index) : baseline.get(0)).position(),
                    (index < now.size() ? now.get(index) : candidate.get(0)).position(),
                    false));
        }
        return List.copyOf(pairs);
    }

    /** What tells an item from the others of its case; empty where nothing does. */
    public static Optional<String> nameOf(Data metadata, @Nullable String sample) {
        return seed(metadata).or(() -> Optional.ofNullable(sample));
    }

    private static boolean areAlike(Row one, Row other) {
        Optional<String> seed = seed(one.metadata());
        Optional<String> others = seed.isEmpty() ? seed : seed(other.metadata());
        return others.isPresent() ? seed.equals(others) : Objects.equals(one.sample(), other.sample());
    }

    private static Optional<String> seed(Data metadata) {
        return metadata.json().contains("seed")
                ? Optional.ofNullable(metadata.asTexts().get("seed"))
                : Optional.empty();
    }
}
