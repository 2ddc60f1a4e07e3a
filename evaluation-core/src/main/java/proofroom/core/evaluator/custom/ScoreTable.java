package proofroom.core.evaluator.custom;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;
import proofroom.core.settings.Words;
import proofroom.core.textfile.Names;
import proofroom.core.textfile.Table;

/** One column of a table of scores. A row that names no system, or no sample, stands for all of them. */
final class ScoreTable {
    /** How spreadsheets, R and pandas write that there is no value. */
    private static final Set<String> BLANKS = Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-");

    private record Key(
            @Nullable String system, String id, @Nullable String sample) {}

    private final Map<Key, OptionalDouble> scores = new HashMap<>();

    ScoreTable(Path file, String column) {
        Table table = Table.read(file);
        if (!table.has(column)) {
            throw table.header()
                    .mistake("no column is headed `" + column + "`. " + Names.suggest(column, table.columns()));
        }
        for (Table.Row row : table.rows()) {
            String id = row.cell("id").orElseThrow(() -> row.place().mistake("this row has no `id`. Give it one."));
            Key key = new Key(
                    row.cell("system").orElse(null), id, row.cell("sample").orElse(null));
            OptionalDouble score = score(row, column);
            OptionalDouble earlier = scores.putIfAbsent(key, score);
            if (earlier != null && !earlier.equals(score)) {
                throw row.place()
                        .mistake("`" + id + "` has another score above. Remove one row, or tell them apart with a"
                                + " `system` or `sample` column.");
            }
        }
    }

    private static OptionalDouble score(Table.Row row, String column) {
        String cell = row.cell(column).orElse("");
        OptionalDouble score = Words.number(cell);
        if (score.isEmpty() && !BLANKS.contains(cell.toLowerCase(Locale.ROOT))) {
            throw row.place()
                    .mistake("`%s` is `%s`. Write a plain number, such as 0.83, or leave the cell empty."
                            .formatted(column, cell));
        }
        return score;
    }

    /** The score in the row that fits most closely. */
    OptionalDouble find(String system, String id, @Nullable String sample) {
        return Stream.of(
                        new Key(system, id, sample),
                        new Key(system, id, null),
                        new Key(null, id, sample),
                        new Key(null, id, null))
                .map(scores::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(OptionalDouble.empty());
    }

    /** Of the scores alone: sorting the rows or editing another column leaves it the same. */
    String digest() {
        return Digests.ofValues(scores.entrySet().stream()
                .filter(entry -> entry.getValue().isPresent())
                .map(entry ->
                        Json.write(List.of(entry.getKey(), entry.getValue().getAsDouble())))
                .sorted()
                .toList());
    }
}
