package proofroom.core.store;

import java.util.List;
import java.util.Set;
import proofroom.core.model.Json;
import proofroom.core.model.Sighting;

/** Finds items by digest, as labels do, in whichever runs have them. Deleted runs keep the items that have labels. */
public final class SightingTable {
    /** Reads the rows that {@code found} names, the latest evaluation first. */
    private static final String READ_FOUND = """
            SELECT %s, r.run, found.number
            FROM found
            CROSS JOIN results r ON r.rowid = found.result
            CROSS JOIN items i ON i.run = r.run AND i.position = r.position
            LEFT JOIN outputs o ON o.run = r.run AND o.position = r.position
            ORDER BY found.started DESC, found.number DESC, i.position
            """.formatted(ResultTable.COLUMNS);

    private final Database database;

    SightingTable(Database database) {
        this.database = database;
    }

    /** Every evaluation of the items with these digests, the latest first. The cost grows with the number of runs. */
    public List<Sighting> all(Set<String> digests) {
        return read("""
                WITH found AS (
                    SELECT r.rowid AS result, e.number, e.started
                    FROM json_each(?) wanted
                    CROSS JOIN results r ON r.digest = wanted.value
                    CROSS JOIN evaluations e ON %s)
                """, Json.write(digests));
    }

    /** Of those, for each digest and each version of a criterion's evaluator, only the first. */
    public List<Sighting> latestByVersion(Set<String> digests, String criterion) {
        // Beside max(), SQLite takes the other columns from the row that has the maximum.
        return read("""
                WITH distinct_evaluations AS MATERIALIZED (
                    SELECT e.run, e.number, c.value ->> 'version' AS version, max(e.started) AS started
                    FROM evaluations e, json_each(e.criteria) c
                    WHERE c.value ->> 'name' = ?2 AND e.reached > 0
                    GROUP BY version, coalesce(e.fingerprint, e.rowid)),
                found AS (
                    SELECT r.rowid AS result, e.number, e.started, max(e.started * 1000000 - r.position)
                    FROM json_each(?1) wanted
                    CROSS JOIN results r ON r.digest = wanted.value
                    CROSS JOIN distinct_evaluations e ON %s
                    GROUP BY wanted.key, e.version)
                """, Json.write(digests), criterion);
    }

    /** @param found a clause with a place for {@link ResultTable#IN_EVALUATION} */
    private List<Sighting> read(String found, Object... values) {
        ResultReader reader = new ResultReader();
        return database.read(sql -> sql.query(
                found.formatted(ResultTable.IN_EVALUATION) + READ_FOUND,
                row -> new Sighting(row.getString(12), row.getInt(13), reader.read(row)),
                values));
    }
}
