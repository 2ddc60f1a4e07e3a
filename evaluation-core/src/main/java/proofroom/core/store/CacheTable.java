package proofroom.core.store;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import proofroom.core.model.Json;
import proofroom.core.model.Verdict;

/** Text kept under a digest of all that it depends on: verdicts, and costly steps such as transcripts. */
public final class CacheTable {
    static final String INSERT = "INSERT OR REPLACE INTO cache VALUES (?, ?)";

    private static final int MAX_PARSED = 500;

    private final Database database;
    private final Map<String, Verdict> parsed = new ConcurrentHashMap<>();

    CacheTable(Database database) {
        this.database = database;
    }

    public Optional<String> get(String key) {
        return database
                .read(sql -> sql.query("SELECT value FROM cache WHERE key = ?", row -> row.getString(1), key))
                .stream()
                .findFirst();
    }

    /** Most items of a run are given the same few verdicts, so each text is parsed once. */
    public Optional<Verdict> verdict(String key) {
        if (parsed.size() > MAX_PARSED) {
            parsed.clear();
        }
        return get(key).map(json -> parsed.computeIfAbsent(json, text -> Json.read(text, Verdict.class)));
    }

    public void put(String key, String value) {
        database.write(sql -> sql.update(INSERT, key, value));
    }
}
