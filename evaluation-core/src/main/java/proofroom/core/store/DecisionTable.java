package proofroom.core.store;

import java.util.List;
import proofroom.core.model.Json;

/** Release decisions as they were taken, each a JSON record of its rules, versions and labels. */
public final class DecisionTable {
    private final Database database;

    DecisionTable(Database database) {
        this.database = database;
    }

    public void add(String runId, Object decision) {
        database.write(
                sql -> sql.update("INSERT INTO decisions (run, record) VALUES (?, ?)", runId, Json.stored(decision)));
    }

    /** The newest first. */
    public <T> List<T> of(String runId, Class<T> type) {
        return database.read(sql -> sql.query(
                "SELECT record FROM decisions WHERE run = ? ORDER BY number DESC",
                row -> Json.read(row.getString(1), type),
                runId));
    }
}
