package proofroom.core.store;

import static java.util.stream.Collectors.toMap;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Sighting;

/** Each item's output, and its verdicts in each evaluation. */
public final class ResultTable {
    private static final String SELECT = """
            SELECT i.position, i.id, i.sample, i.input, coalesce(r.expected, i.expected),
                   coalesce(r.metadata, i.metadata), i.media, coalesce(r.smoke, i.smoke), o.output, r.digest, r.verdicts
            FROM items i
            LEFT JOIN outputs o ON o.run = i.run AND o.position = i.position
            LEFT JOIN results r ON r.run = i.run AND r.evaluation = ? AND r.position = i.position
            WHERE i.run = ? AND i.position >= ? AND i.position < ?
            ORDER BY i.position
            """;

    private final Database database;

    ResultTable(Database database) {
        this.database = database;
    }

    public void save(String runId, int evaluation, Batch batch) {
        database.write(sql -> {
            insert(sql, runId, evaluation, batch.outputs(), batch.results());
            sql.updateEach(
                    CacheTable.INSERT,
                    batch.cached().entrySet(),
                    verdict -> List.of(verdict.getKey(), Json.stored(verdict.getValue())));
            sql.update(
                    "UPDATE evaluations SET reached = reached + ?, seconds = seconds + ? WHERE run = ? AND number = ?",
                    batch.results().size(),
                    batch.seconds(),
                    runId,
                    evaluation);
        });
    }

    /** Every item of a run, reached or not, with the verdicts of the evaluation that it shows. */
    public List<Result> of(Run run) {
        return of(run, 0, run.size());
    }

    /** The same, from one position up to but not including another. */
    public List<Result> of(Run run, int from, int to) {
        return database.read(
                sql -> sql.query(SELECT, new ResultReader(), run.evaluation().number(), run.id(), from, to));
    }

    /** The same without the verdicts, which are most of what there is to read. */
    public List<Result> itemsOf(Run run) {
        return database.read(sql -> sql.query(
                SELECT, ResultReader.withoutVerdicts(), run.evaluation().number(), run.id(), 0, run.size()));
    }

    /** Every evaluation of the items with these digests, in any run, the latest first. */
    public List<Sighting> withDigests(Set<String> digests) {
        ResultReader reader = new ResultReader();
        return database.read(sql -> sql.query(
                """
                SELECT i.position, i.id, i.sample, i.input, r.expected, coalesce(r.metadata, i.metadata), i.media,
                       coalesce(r.smoke, i.smoke), o.output, r.digest, r.verdicts, r.run, r.evaluation
                FROM results r
                JOIN evaluations e ON e.run = r.run AND e.number = r.evaluation
                JOIN items i ON i.run = r.run AND i.position = r.position
                LEFT JOIN outputs o ON o.run = r.run AND o.position = r.position
                WHERE r.digest IN (SELECT value FROM json_each(?))
                ORDER BY e.started DESC, e.number DESC, i.position
                """, row -> new Sighting(row.getString(12), row.getInt(13), reader.read(row)), Json.write(digests)));
    }

    /** The {@link Digests#ofOutput} of the items with these digests, by item digest. */
    public Map<String, String> outputDigests(Set<String> itemDigests) {
        return database
                .read(sql -> sql.query(
                        """
                        SELECT wanted.value, o.output
                        FROM json_each(?) wanted
                        JOIN results r ON r.rowid = (SELECT rowid FROM results WHERE digest = wanted.value LIMIT 1)
                        JOIN outputs o ON o.run = r.run AND o.position = r.position
                        """,
                        row -> Map.entry(row.getString(1), Digests.ofOutput(Json.read(row.getString(2), Output.class))),
                        Json.write(itemDigests)))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The paths of the recorded files, of any run, that have a name. */
    public List<String> pathsNamed(String fileName) {
        return database.read(sql -> sql.query("""
                SELECT DISTINCT file.value ->> 'path'
                FROM (SELECT output FROM outputs WHERE instr(lower(output), lower(?)) > 0) o,
                     json_each(o.output, '$.media') file
                """, row -> row.getString(1), fileName));
    }

    static void insert(Sql sql, String runId, int evaluation, Map<Integer, Output> outputs, List<Result> results)
            throws SQLException {
        sql.updateEach(
                "INSERT INTO outputs VALUES (?, ?, ?)",
                outputs.entrySet(),
                output -> List.of(runId, output.getKey(), Json.stored(output.getValue())));
        sql.updateEach(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                results,
                result -> List.of(
                        runId,
                        evaluation,
                        result.position(),
                        result.item().testCase().expected().json(),
                        result.item().digest(),
                        Json.stored(result.verdicts()),
                        result.item().testCase().metadata().json(),
                        result.item().smoke()));
    }
}
