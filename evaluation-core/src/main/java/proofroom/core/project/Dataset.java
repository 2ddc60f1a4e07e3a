package proofroom.core.project;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import proofroom.core.evaluator.Expected;
import proofroom.core.model.Case;
import proofroom.core.model.Json;
import proofroom.core.model.Memory;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.textfile.JsonRows;
import proofroom.core.textfile.Names;
import proofroom.core.textfile.Place;
import proofroom.core.textfile.Table;

/** Reads cases from JSON Lines, JSON, CSV or TSV. */
final class Dataset {
    private static final Pattern SUM = Pattern.compile("(?i)((grand )?totals?|합계|총계):?");

    private final Map<String, Place> places = new HashMap<>();
    private final List<Case> cases = new ArrayList<>();

    private final List<ConfiguredEvaluator> evaluators;

    private Dataset(List<ConfiguredEvaluator> evaluators) {
        this.evaluators = evaluators;
    }

    /** @param evaluators they say which expected values are mistakes */
    static List<Case> read(Path file, List<ConfiguredEvaluator> evaluators) {
        try {
            return casesOf(file, evaluators);
        } catch (OutOfMemoryError e) {
            throw Memory.tooLittleFor(file, e);
        }
    }

    private static List<Case> casesOf(Path file, List<ConfiguredEvaluator> evaluators) {
        Dataset dataset = new Dataset(evaluators);
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "jsonl", "ndjson", "json" -> JsonRows.read(file, dataset::add);
            case "csv", "tsv" -> dataset.add(Table.read(file).rows());
            default ->
                throw new SetupException(Message.of(
                        "%s is not a kind of dataset that can be read. Save it as .csv, .tsv, .jsonl or .json.", file));
        }
        if (dataset.cases.isEmpty()) {
            throw new SetupException(Message.of("%s has no cases. Add a row for each, with its `id`.", file));
        }
        return List.copyOf(dataset.cases);
    }

    private void add(List<Table.Row> rows) {
        rows.forEach(row -> add(row.place(), object(row)));
        String last = cases.isEmpty() ? "" : cases.get(cases.size() - 1).id();
        if (SUM.matcher(last).matches()) {
            throw rows.get(rows.size() - 1)
                    .place()
                    .mistake(Message.of(
                            "the last row, `%s`, looks like a spreadsheet's sum. Remove it, or if it is a case, move it up.",
                            last));
        }
    }

    private static ObjectNode object(Table.Row row) {
        ObjectNode object = Json.object();
        row.cells()
                .forEach((column, cell) ->
                        object.set(column, Names.loose(column).equals("id") ? TextNode.valueOf(cell) : value(cell)));
        return object;
    }

    /** A cell is text, unless it holds a JSON array. */
    private static JsonNode value(String cell) {
        try {
            return cell.startsWith("[")
                    ? Json.MAPPER
                            .reader()
                            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                            .readTree(cell)
                    : TextNode.valueOf(cell);
        } catch (JsonProcessingException e) {
            return TextNode.valueOf(cell);
        }
    }

    private void add(Place place, ObjectNode row) {
        Case testCase = new CaseReader(place).read(row);
        Place first = places.putIfAbsent(testCase.id(), place);
        if (first != null) {
            throw place.mistake(
                    Message.of("the id `%s` is also on line %d. Give each case its own.", testCase.id(), first.line()));
        }
        Expected expected = new Expected(testCase);
        try {
            evaluators.forEach(configured -> configured.evaluator().check(expected));
        } catch (SetupException e) {
            throw place.mistake(e.message());
        }
        cases.add(testCase);
    }
}
