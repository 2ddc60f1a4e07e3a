package proofroom.core.store;

import static java.util.stream.Collectors.toMap;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sqlite.ProgressHandler;

/** One connection, for the length of a {@link Database} call. Values are always bound, never spliced into the text. */
final class Sql {
    private static final int STEPS_BETWEEN_CHECKS = 1_000;

    private final Connection connection;
    /** Preparing a small query takes as long as running it, and the cache is asked for every verdict. */
    private final Map<String, PreparedStatement> queries = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** Makes a value of the current row. */
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Returns how many rows changed. */
    int update(String statement, @Nullable Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, Arrays.asList(values));
            return prepared.executeUpdate();
        }
    }

    /** Runs one statement for each of many things, and returns those for which it changed no row. */
    <T> List<T> updateEach(String statement, Iterable<T> things, Function<T, List<@Nullable Object>> values)
            throws SQLException {
        List<T> unchanged = new ArrayList<>();
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            for (T thing : things) {
                bind(prepared, values.apply(thing));
                if (prepared.executeUpdate() == 0) {
                    unchanged.add(thing);
                }
            }
        }
        return unchanged;
    }

    /** Whether a query has any row. */
    boolean exists(String statement, @Nullable Object... values) throws SQLException {
        return query("SELECT EXISTS (" + statement + ")", row -> row.getBoolean(1), values)
                .get(0);
    }

    /** A query's second column, by its first. */
    Map<String, String> pairs(String statement, Object... values) throws SQLException {
        return query(statement, row -> Map.entry(row.getString(1), row.getString(2)), values).stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Runs a long statement, which fails if its thread is interrupted. */
    void updateInterruptibly(String statement, Object... values) throws SQLException {
        ProgressHandler.setHandler(connection, STEPS_BETWEEN_CHECKS, new ProgressHandler() {
            @Override
            protected int progress() {
                return Thread.currentThread().isInterrupted() ? 1 : 0;
            }
        });
        try {
            update(statement, values);
        } finally {
            ProgressHandler.clearHandler(connection);
        }
    }

    <T> List<T> query(String statement, RowReader<T> reader, @Nullable Object... values) throws SQLException {
        // It is out of the map while in use, so one that has failed is not used again. Closing the connection frees it.
        PreparedStatement found = queries.remove(statement);
        PreparedStatement prepared = found == null ? connection.prepareStatement(statement) : found;
        bind(prepared, Arrays.asList(values));
        List<T> read = new ArrayList<>();
        try (ResultSet rows = prepared.executeQuery()) {
            while (rows.next()) {
                read.add(reader.read(rows));
            }
        }
        queries.put(statement, prepared);
        return read;
    }

    /** Runs statements of this product's own, any number of them. */
    void script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    void close() throws SQLException {
        connection.close();
    }

    private static void bind(PreparedStatement prepared, List<@Nullable Object> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            prepared.setObject(i + 1, values.get(i));
        }
    }
}
