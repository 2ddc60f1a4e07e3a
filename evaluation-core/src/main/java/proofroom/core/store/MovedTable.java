package proofroom.core.store;

import java.util.List;
import java.util.Map;

/** Where files have been found again, by digest. The records themselves keep the path that they were made with. */
public final class MovedTable {
    private final Database database;

    MovedTable(Database database) {
        this.database = database;
    }

    public Map<String, String> pathsByDigest() {
        return database.read(sql -> sql.pairs("SELECT sha256, path FROM moved"));
    }

    /**
     * Other bytes that stood at one of a run's paths when it was relinked.
     *
     * @param found their SHA-256; empty where the first release, which did not keep it, made the relink
     */
    public record Replaced(String run, String path, String found) {}

    public List<Replaced> replaced() {
        return database.read(sql -> sql.query(
                "SELECT run, path, found FROM replaced",
                row -> new Replaced(row.getString(1), row.getString(2), row.getString(3))));
    }

    public void put(Map<String, String> pathsByDigest, List<Replaced> replaced) {
        database.write(sql -> {
            sql.updateEach(
                    "INSERT OR REPLACE INTO moved VALUES (?, ?)",
                    pathsByDigest.entrySet(),
                    entry -> List.of(entry.getKey(), entry.getValue()));
            sql.updateEach(
                    "INSERT OR IGNORE INTO replaced VALUES (?, ?, ?)",
                    replaced,
                    one -> List.of(one.run(), one.path(), one.found()));
        });
    }
}
