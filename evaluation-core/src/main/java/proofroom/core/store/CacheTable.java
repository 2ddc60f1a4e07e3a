package proofroom.core.store;

import java.util.Optional;

/** Text kept under a digest of all that it depends on: verdicts, and costly steps such as transcripts. */
public final class CacheTable {
    static final String INSERT = "INSERT OR IGNORE INTO cache VALUES (?, ?)";

    private final Database database;

    CacheTable(Database database) {
        this.database = database;
    }

    public Optional<String> get(String key) {
        return database
                .read(sql -> sql.query("SELECT value FROM cache WHERE key = ?", row -> row.getString(1), key))
                .stream()
                .findFirst();
    }

    public void put(String key, String value) {
        database.write(sql -> sql.update(INSERT, key, value));
    }
}
