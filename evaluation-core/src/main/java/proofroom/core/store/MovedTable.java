package proofroom.core.store;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;

/** Where files have been found again, by digest. The records themselves keep the path that they were made with. */
public final class MovedTable {
    private final Database database;

    MovedTable(Database database) {
        this.database = database;
    }

    public Map<String, String> pathsByDigest() {
        return database
                .read(sql -> sql.query(
                        "SELECT sha256, path FROM moved", row -> Map.entry(row.getString(1), row.getString(2))))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void put(Map<String, String> pathsByDigest) {
        database.write(sql -> sql.updateEach(
                "INSERT OR REPLACE INTO moved VALUES (?, ?)",
                pathsByDigest.entrySet(),
                entry -> List.of(entry.getKey(), entry.getValue())));
    }
}
