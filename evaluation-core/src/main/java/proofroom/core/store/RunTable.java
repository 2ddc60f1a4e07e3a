package proofroom.core.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Case;
import proofroom.core.model.Criterion;
import proofroom.core.model.Data;
import proofroom.core.model.Json;
import proofroom.core.model.Run;
import proofroom.core.model.Slot;

/** Runs, the items that they owe, and their evaluations. */
public final class RunTable {
    private static final String SELECT = """
            SELECT r.id, r.system, r.version, r.metadata, r.started, r.size, last.status, last.problem,
                   shown.number, shown.started, shown.criteria, shown.reached, shown.seconds, shown.notes
            FROM runs r
            JOIN evaluations last ON last.run = r.id
                AND last.number = (SELECT max(number) FROM evaluations WHERE run = r.id)
            JOIN evaluations shown ON shown.run = r.id
                AND shown.number = (SELECT number FROM evaluations WHERE run = r.id
                                    ORDER BY reached DESC, number DESC LIMIT 1)
            """;

    private final Database database;
    private final RunLocks locks;

    RunTable(Database database, RunLocks locks) {
        this.database = database;
        this.locks = locks;
    }

    /** Adds a run with its first evaluation, which has reached nothing yet. */
    public void add(Run run, List<Slot> slots) {
        database.write(sql -> {
            insertRun(sql, run);
            insertItems(sql, run.id(), 0, slots);
            insertEvaluation(sql, run.id(), run.evaluation().number(), run.criteria());
        });
    }

    /** Appends an evaluation and returns its number. The caller holds the run's lock. */
    public int addEvaluation(String runId, List<Criterion> criteria) {
        int number = database.read(sql ->
                        sql.query("SELECT max(number) + 1 FROM evaluations WHERE run = ?", row -> row.getInt(1), runId))
                .get(0);
        database.write(sql -> insertEvaluation(sql, runId, number, criteria));
        return number;
    }

    /**
     * Changes what a run owes and has no output for. The caller holds the run's lock.
     *
     * @param slots by position; those from the run's size on are added
     */
    public void owe(String runId, SortedMap<Integer, Slot> slots) {
        database.write(sql -> {
            for (Map.Entry<Integer, Slot> slot : slots.entrySet()) {
                sql.update("DELETE FROM items WHERE run = ? AND position = ?", runId, slot.getKey());
                insertItems(sql, runId, slot.getKey(), List.of(slot.getValue()));
            }
            sql.update("UPDATE runs SET size = max(size, ?) WHERE id = ?", slots.lastKey() + 1, runId);
        });
    }

    /** How many items a run had reached at some time; empty where its evaluations of then are not here. */
    public OptionalInt reachedBy(String runId, Instant time) {
        return database
                .read(sql -> sql.query(
                        "SELECT reached FROM evaluations WHERE run = ? AND started <= ?",
                        row -> row.getInt(1),
                        runId,
                        time.toEpochMilli()))
                .stream()
                .mapToInt(Integer::intValue)
                .max();
    }

    /** The ids of a system's runs that a version of an evaluator has evaluated, in the order in which it did. */
    public List<String> evaluatedWith(String system, String version) {
        return database.read(sql -> sql.query("""
                SELECT r.id FROM runs r JOIN evaluations e ON e.run = r.id, json_each(e.criteria) c
                WHERE r.system = ? AND c.value ->> 'version' = ? AND e.reached > 0
                GROUP BY r.id ORDER BY min(e.started), r.rowid
                """, row -> row.getString(1), system, version));
    }

    private static void insertEvaluation(Sql sql, String runId, int number, List<Criterion> criteria)
            throws SQLException {
        sql.update(
                "INSERT INTO evaluations (run, number, started, criteria) VALUES (?, ?, ?, ?)",
                runId,
                number,
                System.currentTimeMillis(),
                Json.write(criteria));
    }

    public void finish(String runId, int evaluation, Run.Status status, @Nullable String problem, List<String> notes) {
        database.write(sql -> sql.update(
                "UPDATE evaluations SET status = ?, problem = ?, notes = ? WHERE run = ? AND number = ?",
                Json.name(status),
                problem,
                Json.write(notes),
                runId,
                evaluation));
    }

    /** Every run, the newest first. */
    public List<Run> all() {
        return database.read(sql -> sql.query(SELECT + "ORDER BY r.started DESC, r.rowid DESC", RunTable::run)).stream()
                .map(this::withTrueStatus)
                .toList();
    }

    public Optional<Run> find(String id) {
        return stored(id).map(this::withTrueStatus);
    }

    /** Names one evaluation of one run. */
    public record EvaluationKey(String run, int number) {}

    /** A criterion as it stood in each evaluation that had it, the latest first. */
    public Map<EvaluationKey, Criterion> evaluationsOf(String criterion) {
        Map<EvaluationKey, Criterion> found = new LinkedHashMap<>();
        database.read(sql -> sql.query(
                        """
                        SELECT e.run, e.number, c.value FROM evaluations e, json_each(e.criteria) c
                        WHERE c.value ->> 'name' = ? ORDER BY e.started DESC, e.number DESC
                        """,
                        row -> Map.entry(
                                new EvaluationKey(row.getString(1), row.getInt(2)),
                                Json.read(row.getString(3), Criterion.class)),
                        criterion))
                .forEach(entry -> found.put(entry.getKey(), entry.getValue()));
        return found;
    }

    private Optional<Run> stored(String id) {
        return database.read(sql -> sql.query(SELECT + "WHERE r.id = ?", RunTable::run, id)).stream()
                .findFirst();
    }

    private Run withTrueStatus(Run run) {
        if (run.status() != Run.Status.RUNNING || locks.isHeld(run.id())) {
            return run;
        }
        // It may have ended properly since it was read.
        Run again = stored(run.id()).orElse(run);
        return again.status() == Run.Status.RUNNING ? again.withStatus(Run.Status.INTERRUPTED) : again;
    }

    private static Run run(ResultSet row) throws SQLException {
        var evaluation = new Run.Evaluation(
                row.getInt(9),
                Instant.ofEpochMilli(row.getLong(10)),
                List.of(Json.read(row.getString(11), Criterion[].class)),
                row.getInt(12),
                row.getDouble(13),
                List.of(Json.read(row.getString(14), String[].class)));
        return new Run(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                new Data(row.getString(4)),
                Instant.ofEpochMilli(row.getLong(5)),
                row.getInt(6),
                Run.Status.valueOf(row.getString(7).toUpperCase(Locale.ROOT)),
                row.getString(8),
                evaluation);
    }

    public List<String> caseIds(String runId) {
        return database.read(
                sql -> sql.query("SELECT DISTINCT id FROM items WHERE run = ?", row -> row.getString(1), runId));
    }

    static void insertRun(Sql sql, Run run) throws SQLException {
        sql.update(
                "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?)",
                run.id(),
                run.system(),
                run.version(),
                run.metadata().json(),
                run.started().toEpochMilli(),
                run.size());
    }

    static void insertItems(Sql sql, String runId, int first, List<Slot> slots) throws SQLException {
        Iterable<Integer> positions = IntStream.range(0, slots.size()).boxed().toList();
        sql.updateEach("INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", positions, position -> {
            Case c = slots.get(position).testCase();
            return Arrays.asList(
                    runId,
                    first + position,
                    c.id(),
                    slots.get(position).sample(),
                    c.input().json(),
                    c.expected().json(),
                    c.metadata().json(),
                    Json.write(c.media()),
                    c.smoke());
        });
    }
}
