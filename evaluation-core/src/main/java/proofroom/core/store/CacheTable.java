package proofroom.core.store;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;
import proofroom.core.model.Verdict;

/** Text kept under a digest of all that it depends on: verdicts, and costly steps such as transcripts. */
public final class CacheTable {
    private static final String INSERT = "INSERT OR REPLACE INTO cache VALUES (?, ?, ?)";

    private static final int MAX_PARSED = 500;

    private final Database database;
    private final Map<String, Verdict> parsed = new ConcurrentHashMap<>();

    /** @param item the digest of the item whose last run takes the verdict with it; null for a verdict that is to stay */
    public record Entry(
            String key, Verdict verdict, @Nullable String item) {}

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
        database.write(sql -> sql.update(INSERT, key, value, null));
    }

    static void insert(Sql sql, List<Entry> entries) throws SQLException {
        sql.updateEach(
                INSERT,
                entries,
                entry -> Arrays.asList(
                        entry.key(),
                        Json.stored(entry.verdict()),
                        entry.item() == null ? null : Digests.brief(entry.item())));
    }

    /** Forgets the verdicts about items that no run has. */
    static void deleteUnused(Sql sql) throws SQLException {
        // A digest is hexadecimal, so those that start with `item` sort before `item` followed by g.
        sql.update("""
                DELETE FROM cache WHERE item IS NOT NULL
                    AND NOT EXISTS (SELECT 1 FROM results WHERE digest >= item AND digest < item || 'g')
                """);
    }
}
