package proofroom.core.store;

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

/** One connection, for the length of a {@link Database} call. Values are always bound, never spliced into the text. */
public final class Sql {
    private final Connection connection;
    /** Preparing a small query takes as long as running it, and the cache is asked for every verdict. */
    private final Map<String, PreparedStatement> queries = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** Makes a value of the current row. */
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Returns how many rows changed. */
    public int update(String statement, @Nullable Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, Arrays.asList(values));
            return prepared.executeUpdate();
        }
    }

    /** Runs one statement for each of many things. */
    public <T> void updateEach(String statement, Iterable<T> things, Function<T, List<@Nullable Object>> values)
            throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            for (T thing : things) {
                bind(prepared, values.apply(thing));
                prepared.executeUpdate();
            }
        }
    }

    public <T> List<T> query(String statement, RowReader<T> reader, @Nullable Object... values) throws SQLException {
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
