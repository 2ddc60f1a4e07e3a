package proofroom.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CancellationException;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/**
 * The store's tables, as the steps that lead to them. A store's version is the number of steps that it has had. A step
 * that has been released is never edited: a change is a new one.
 */
record Schema(List<String> steps) {
    static final Schema CURRENT = new Schema(List.of(step("1.sql"), step("2.sql")));

    /**
     * Brings a store up to date, all at once or not at all, and refuses one from a later release.
     *
     * @return whether an older store's file was changed; a backup of it is then beside it
     */
    boolean apply(Database database) {
        int found = database.read(Schema::version);
        if (found > steps.size()) {
            throw new SetupException(Message.of(
                    "%s was written by a newer Proofroom (store version %d; this one reads up to %d). Update Proofroom to open it.",
                    database.file(), found, steps.size()));
        }
        if (found == steps.size()) {
            return false;
        }
        if (!database.isWritable()) {
            database.readFromCopy(copy -> copy.write(sql -> upgrade(sql, found)));
            return false;
        }
        database.write(sql -> {
            // Another process may have got there first, so the version is read again under the lock.
            int from = version(sql);
            if (from > 0 && from < steps.size()) {
                backUp(database, from);
            }
            upgrade(sql, from);
        });
        return found > 0;
    }

    private static void backUp(Database database, int version) {
        try {
            Backup.write(database, database.file().resolveSibling("backup-version-" + version + ".db"));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Opening the store was interrupted");
        }
    }

    void upgrade(Sql sql, int from) throws SQLException {
        for (int step = from; step < steps.size(); step++) {
            sql.script(steps.get(step));
            sql.script("PRAGMA user_version = " + (step + 1));
        }
    }

    private static int version(Sql sql) throws SQLException {
        return sql.query("PRAGMA user_version", row -> row.getInt(1)).get(0);
    }

    private static String step(String name) {
        try (InputStream in = requireNonNull(Schema.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
