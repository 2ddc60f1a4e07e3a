package proofroom.core.store;

import java.util.List;

/** Which outputs the rows of a table of scores are for. */
public final class ScoredOutputTable {
    private final Database database;

    /** @param output a digest of what was scored */
    public record Entry(String item, String output) {}

    ScoredOutputTable(Database database) {
        this.database = database;
    }

    /** @param scores a digest of a system's name and its scores, or the id of a deleted run */
    public List<Entry> of(String scores) {
        return database.read(sql -> sql.query(
                "SELECT item, output FROM scored_outputs WHERE scores = ?",
                row -> new Entry(row.getString(1), row.getString(2)),
                scores));
    }

    public void add(String scores, List<Entry> entries) {
        database.write(sql -> sql.updateEach(
                "INSERT OR IGNORE INTO scored_outputs VALUES (?, ?, ?)",
                entries,
                entry -> List.of(scores, entry.item(), entry.output())));
    }
}
