package proofroom.core.store;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import proofroom.core.model.Item;
import proofroom.core.model.Json;
import proofroom.core.model.Sighting;
import proofroom.core.model.Verdict;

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

    /** Picks a group's latest evaluation, and its first item. Beside max(), SQLite takes all columns from that row. */
    private static final String LATEST = "max(e.started * 1000000 - r.position)";

    private static final String LATEST_BY_VERSION = """
            WITH distinct_evaluations AS MATERIALIZED (
                SELECT e.run, e.number, c.value ->> 'version' AS version, max(e.started) AS started
                FROM evaluations e, json_each(e.criteria) c
                WHERE c.value ->> 'name' = ?2 AND e.reached > 0
                GROUP BY version, coalesce(e.fingerprint, e.rowid)),
            found AS (
                SELECT r.rowid AS result, e.number, %s
                FROM json_each(?1) wanted
                CROSS JOIN results r ON r.digest = wanted.value
                CROSS JOIN distinct_evaluations e ON %s
                GROUP BY wanted.key, e.version)
            SELECT r.run, found.number, i.id, r.digest, r.verdicts
            FROM (SELECT * FROM found ORDER BY result) found
            CROSS JOIN results r ON r.rowid = found.result
            CROSS JOIN items i ON i.run = r.run AND i.position = r.position
            """.formatted(LATEST, ResultTable.IN_EVALUATION);

    private final Database database;

    /** What one evaluation said of an item for one criterion. It is far quicker to read than the item. */
    public record ItemVerdict(EvaluationTable.Key evaluation, String caseId, String digest, Verdict verdict) {
        public static ItemVerdict of(Sighting seen, String criterion) {
            Item item = seen.result().item();
            return new ItemVerdict(
                    new EvaluationTable.Key(seen.run(), seen.evaluation()),
                    item.id(),
                    item.digest(),
                    seen.result().verdict(criterion));
        }
    }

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
                """.formatted(ResultTable.IN_EVALUATION), digests);
    }

    /** Of those, only the first for each case and digest. */
    public List<Sighting> latest(Set<String> digests) {
        return read("""
                WITH found AS (
                    SELECT r.rowid AS result, e.number, e.started, %s
                    FROM json_each(?) wanted
                    CROSS JOIN results r ON r.digest = wanted.value
                    CROSS JOIN evaluations e ON e.run = r.run AND e.number = r.until
                    CROSS JOIN items i ON i.run = r.run AND i.position = r.position
                    GROUP BY wanted.key, i.id)
                """.formatted(LATEST), digests);
    }

    /** For each digest and each version of a criterion's evaluator, only the latest verdict. */
    public List<ItemVerdict> latestByVersion(Set<String> digests, String criterion) {
        ResultReader reader = new ResultReader();
        return database.read(sql -> sql.query(
                LATEST_BY_VERSION,
                row -> new ItemVerdict(
                        new EvaluationTable.Key(row.getString(1), row.getInt(2)),
                        row.getString(3),
                        row.getString(4),
                        reader.verdicts(row.getString(5)).getOrDefault(criterion, Verdict.NOT_REACHED)),
                // In order, the index is read from one end to the other.
                Json.write(new TreeSet<>(digests)),
                criterion));
    }

    private List<Sighting> read(String found, Set<String> digests) {
        ResultReader reader = new ResultReader();
        return database.read(sql -> sql.query(
                found + READ_FOUND,
                row -> new Sighting(row.getString(12), row.getInt(13), reader.read(row)),
                Json.write(digests)));
    }
}
