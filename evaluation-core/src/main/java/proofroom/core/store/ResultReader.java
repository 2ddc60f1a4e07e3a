package proofroom.core.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.Item;
import proofroom.core.model.Json;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;

/** Makes results of rows. Most items of a run say the same things, so repeated values are parsed and held once. */
final class ResultReader implements Sql.RowReader<Result> {
    private static final int MAX_REMEMBERED = 5_000;

    private final Map<String, Data> data = new HashMap<>();
    private final Map<String, Map<String, Verdict>> verdictSets = new HashMap<>();
    private final Map<Verdict, Verdict> verdicts = new HashMap<>();

    @Override
    public Result read(ResultSet row) throws SQLException {
        Item item = item(row);
        String judged = row.getString(11);
        return new Result(row.getInt(1), item, judged == null ? Map.of() : verdicts(judged));
    }

    Map<String, Verdict> verdicts(String json) {
        return shared(verdictSets, json, this::parse);
    }

    /** Reads a row but leaves out its verdicts. */
    static Sql.RowReader<Result> withoutVerdicts() {
        ResultReader reader = new ResultReader();
        return row -> new Result(row.getInt(1), reader.item(row), Map.of());
    }

    private Item item(ResultSet row) throws SQLException {
        String inputs = row.getString(7);
        Case testCase = new Case(
                row.getString(2),
                shared(data, row.getString(4), Data::new),
                shared(data, row.getString(5), Data::new),
                shared(data, row.getString(6), Data::new),
                inputs.equals("[]") ? List.of() : List.of(Json.read(inputs, String[].class)),
                row.getBoolean(8));
        String sample = row.getString(3);
        String stored = row.getString(9);
        Output output = stored == null ? Output.NOT_REACHED : Json.read(stored, Output.class);
        String digest = row.getString(10);
        return digest == null ? Item.of(testCase, sample, output) : new Item(testCase, sample, output, digest);
    }

    private Map<String, Verdict> parse(String json) {
        Map<String, Verdict> parsed = new HashMap<>();
        Json.read(json, VerdictMap.class)
                .forEach((criterion, verdict) -> parsed.put(criterion.intern(), shared(verdicts, verdict, v -> v)));
        return Map.copyOf(parsed);
    }

    private static <K, V> V shared(Map<K, V> seen, K key, Function<K, V> make) {
        if (seen.size() > MAX_REMEMBERED) {
            seen.clear();
        }
        return seen.computeIfAbsent(key, make);
    }

    /** Gives Jackson the type of the values. */
    private static final class VerdictMap extends HashMap<String, Verdict> {
        private static final long serialVersionUID = 1L;
    }
}
