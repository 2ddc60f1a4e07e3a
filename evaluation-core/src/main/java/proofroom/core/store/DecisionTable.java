package proofroom.core.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Json;
import proofroom.core.model.SetupException;

/** Release decisions as they were taken, each a JSON record of its rules, versions and labels. */
public final class DecisionTable {
    private final Database database;

    DecisionTable(Database database) {
        this.database = database;
    }

    /** @throws SetupException where the run was deleted while it was being decided, or the baseline's items were */
    public void add(String runId, @Nullable String baselineId, Object decision) {
        database.write(sql -> {
            List<String> gone = sql.query(
                    "SELECT id FROM runs WHERE (id = ? AND deleted IS NOT NULL) OR (id = ? AND deleted = 'labelled')",
                    row -> row.getString(1),
                    runId,
                    baselineId);
            if (!gone.isEmpty()) {
                throw RunTable.wasDeleted(gone.get(0));
            }
            sql.update(
                    "INSERT INTO decisions (run, baseline, record) VALUES (?, ?, ?)",
                    runId,
                    baselineId,
                    Json.stored(decision));
        });
    }

    /** The newest first. */
    public <T> List<T> of(String runId, Class<T> type) {
        return database.read(sql -> sql.query(
                "SELECT record FROM decisions WHERE run = ? ORDER BY number DESC",
                row -> Json.read(row.getString(1), type),
                runId));
    }
}
