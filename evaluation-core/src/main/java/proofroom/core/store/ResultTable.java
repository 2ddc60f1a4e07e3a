package proofroom.core.store;

import java.util.List;
import proofroom.core.model.Json;
import proofroom.core.model.Result;
import proofroom.core.model.Run;

/** Each item's output, and its verdicts in each evaluation. */
public final class ResultTable {
    private static final String SELECT = """
            SELECT i.position, i.id, i.sample, i.input, coalesce(r.expected, i.expected), i.metadata, i.media, i.smoke,
                   o.output, r.digest, r.verdicts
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
            sql.updateEach(
                    "INSERT INTO outputs VALUES (?, ?, ?)",
                    batch.outputs().entrySet(),
                    output -> List.of(runId, output.getKey(), Json.write(output.getValue())));
            sql.updateEach(
                    "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
                    batch.results(),
                    result -> List.of(
                            runId,
                            evaluation,
                            result.position(),
                            result.item().testCase().expected().json(),
                            result.item().digest(),
                            Json.write(result.verdicts())));
            sql.updateEach(
                    CacheTable.INSERT,
                    batch.cached().entrySet(),
                    verdict -> List.of(verdict.getKey(), Json.write(verdict.getValue())));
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
}
