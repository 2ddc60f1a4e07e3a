package proofroom.core.store;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which outputs the rows of a table of scores are for. */
public final class ScoredOutputTable {
    private final Database database;

    /**
     * @param output a digest of what was scored
     * @param score null for the outputs of a deleted run
     */
    public record Entry(
            String caseId,
            @Nullable String sample,
            String output,
            @Nullable Double score) {}

    ScoredOutputTable(Database database) {
        this.database = database;
    }

    /** @param scores a digest of a system's name and its scores, or the id of a deleted run */
    public List<Entry> of(String scores) {
        return database.read(sql -> sql.query(
                "SELECT item ->> 0, item ->> 1, output, score FROM scored_outputs WHERE scores = ?",
                row -> new Entry(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getObject(4) == null ? null : row.getDouble(4)),
                scores));
    }

    /** Those of the scores that a system was last evaluated with. */
    public List<Entry> last(String system, String column) {
        return database
                .read(sql -> sql.query(
                        "SELECT scores FROM last_scores WHERE system = ? AND heading = ?",
                        row -> row.getString(1),
                        system,
                        column))
                .stream()
                .flatMap(scores -> of(scores).stream())
                .toList();
    }

    public void add(String scores, List<Entry> entries) {
        database.write(sql -> sql.updateEach(
                "INSERT OR IGNORE INTO scored_outputs VALUES (?, json_array(?, ?), ?, ?)",
                entries,
                entry -> Arrays.<@Nullable Object>asList(
                        scores, entry.caseId(), entry.sample(), entry.output(), entry.score())));
    }

    public void setLast(String system, String column, String scores) {
        database.write(
                sql -> sql.update("INSERT OR REPLACE INTO last_scores VALUES (?, ?, ?)", system, column, scores));
    }
}
