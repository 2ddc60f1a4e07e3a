package proofroom.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import proofroom.core.model.SetupException;

/**
 * The store's file, shared by threads and by processes. Each call has a connection to itself, so a long read holds up
 * nobody, and writers take turns.
 */
public final class Database implements AutoCloseable {
    private static final int WAIT_FOR_WRITER_MS = 60_000;

    /** What is done with a connection. */
    public interface Work<T> {
        T with(Sql sql) throws SQLException;
    }

    /** The same, with no answer. */
    public interface Change {
        void with(Sql sql) throws SQLException;
    }

    private final Path file;
    private final boolean writable;
    private final Deque<Sql> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;

    Database(Path file, boolean writable) {
        this.file = file;
        this.writable = writable;
    }

    public <T> T read(Work<T> work) {
        try {
            Sql found = idle.pollFirst();
            Sql sql = found == null ? connect() : found;
            try {
                return work.with(sql);
            } finally {
                idle.addFirst(sql);
                if (closed) {
                    close();
                }
            }
        } catch (SQLException e) {
            throw explained(e);
        }
    }

    /** Makes all of a change or none of it. When this returns, the change is synced to the disk. */
    public void write(Change change) {
        requireWritable();
        read(sql -> {
            sql.script("BEGIN IMMEDIATE");
            try {
                change.with(sql);
                sql.script("COMMIT");
                return true;
            } catch (SQLException | RuntimeException | Error e) {
                rollBack(sql, e);
                throw e;
            }
        });
    }

    void requireWritable() {
        if (!writable) {
            throw readOnly();
        }
    }

    Path file() {
        return file;
    }

    private static void rollBack(Sql sql, Throwable cause) {
        try {
            sql.script("ROLLBACK");
        } catch (SQLException e) {
            // After a full disk, SQLite has rolled back already.
            cause.addSuppressed(e);
        }
    }

    private Sql connect() throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(WAIT_FOR_WRITER_MS);
        config.setGetGeneratedKeys(false);
        if (writable) {
            config.setJournalMode(SQLiteConfig.JournalMode.WAL);
            config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
            return new Sql(config.createConnection("jdbc:sqlite:" + file.toUri()));
        }
        if (!Files.exists(file)) {
            Sql empty = new Sql(config.createConnection("jdbc:sqlite::memory:"));
            Schema.CURRENT.upgrade(empty, 0);
            return empty;
        }
        // Reading beside a write-ahead log needs its files, which can't be made here. With no log, nobody is writing.
        boolean logged = Files.exists(file.resolveSibling(file.getFileName() + "-wal"));
        config.setReadOnly(true);
        return new Sql(
                config.createConnection("jdbc:sqlite:" + file.toUri() + (logged ? "?readonly_shm=1" : "?immutable=1")));
    }

    static boolean isForLackOfRoom(SetupException failure) {
        return failure.getCause() instanceof SQLException e
                && (codeOf(e) == SQLiteErrorCode.SQLITE_FULL || codeOf(e) == SQLiteErrorCode.SQLITE_IOERR);
    }

    private static SQLiteErrorCode codeOf(SQLException e) {
        return SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff);
    }

    private RuntimeException explained(SQLException e) {
        return switch (codeOf(e)) {
            case SQLITE_FULL, SQLITE_IOERR ->
                new SetupException(
                        file + " could not be written: the disk is full or failing. Free some space and try again;"
                                + " what was saved before is intact.",
                        e);
            case SQLITE_READONLY, SQLITE_CANTOPEN -> readOnly();
            case SQLITE_BUSY -> new SetupException(file + " is held by another program. Close it and try again.", e);
            case SQLITE_CORRUPT, SQLITE_NOTADB ->
                new SetupException(
                        file
                                + " is damaged, or is not a Proofroom store. Restore it from a copy, or move it away to start anew.",
                        e);
            default -> new IllegalStateException("The store at " + file + " refused a statement", e);
        };
    }

    private SetupException readOnly() {
        return new SetupException(file
                + " can't be written, so this project is for viewing only. Copy its folder to a place where you may write"
                + " or, if the disk is full, free some space and open it again.");
    }

    /** A call that is still under way closes its own connection when it ends. */
    @Override
    public void close() {
        closed = true;
        try {
            for (Sql sql = idle.poll(); sql != null; sql = idle.poll()) {
                sql.close();
            }
        } catch (SQLException e) {
            throw explained(e);
        }
    }
}
