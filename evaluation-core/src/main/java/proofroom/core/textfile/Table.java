package proofroom.core.textfile;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import proofroom.core.model.SetupException;

/**
 * A CSV or TSV file with an {@code id} column. That heading tells which row is the header and what separates the cells,
 * so titles above it and a spreadsheet's semicolons do no harm.
 */
public record Table(Place header, List<String> columns, List<Row> rows) {
    private static final List<Character> SEPARATORS = List.of(',', '\t', ';', '|');
    private static final int TITLE_ROWS = 20;

    /** Follows the last row. A quote that is never closed swallows it, which the parser alone would not report. */
    private static final String END = "\u0003";

    /** @param cells the cells that hold something, by column */
    public record Row(Place place, Map<String, String> cells) {
        /** The cell under a heading, however the heading is capitalised. */
        public Optional<String> cell(String column) {
            return cells.entrySet().stream()
                    .filter(cell -> Names.loose(cell.getKey()).equals(Names.loose(column)))
                    .map(Map.Entry::getValue)
                    .findFirst();
        }
    }

    public boolean has(String column) {
        return columns.stream().map(Names::loose).anyMatch(Names.loose(column)::equals);
    }

    public static Table read(Path file) {
        String text = TextFile.read(file) + "\n" + END;
        for (char separator : SEPARATORS) {
            Iterator<CsvRecord> records = records(text, separator);
            Optional<CsvRecord> headings = headings(records);
            if (headings.isPresent()) {
                try {
                    return below(file, headings.get(), records);
                } catch (CsvParseException e) {
                    throw new SetupException(
                            "%s can't be read as a table (%s). Put quotation marks round a whole cell, and write one inside it as \"\"."
                                    .formatted(file, e.getMessage()),
                            e);
                }
            }
        }
        throw new Place(file, 1).mistake("no column is headed `id`. Add a header row that names one.");
    }

    /** Empty where the separator is not the file's, which can also make its quotes look wrong. */
    private static Optional<CsvRecord> headings(Iterator<CsvRecord> records) {
        try {
            for (int skipped = 0; skipped <= TITLE_ROWS && records.hasNext(); skipped++) {
                CsvRecord record = records.next();
                if (record.getFields().stream().map(Names::loose).anyMatch("id"::equals)) {
                    return Optional.of(record);
                }
            }
            return Optional.empty();
        } catch (CsvParseException e) {
            return Optional.empty();
        }
    }

    private static Iterator<CsvRecord> records(String text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(text)
                .iterator();
    }

    private static Table below(Path file, CsvRecord headings, Iterator<CsvRecord> records) {
        Place header = new Place(file, headings.getStartingLineNumber());
        List<String> columns = headings.getFields().stream().map(Names::tidy).toList();
        List<String> loose = columns.stream().map(Names::loose).toList();
        for (String column : loose) {
            if (!column.isEmpty() && Collections.frequency(loose, column) > 1) {
                throw header.mistake("two columns are headed `" + column + "`. Rename or remove one.");
            }
        }
        List<Row> rows = new ArrayList<>();
        Place place = header;
        while (records.hasNext()) {
            CsvRecord record = records.next();
            if (record.getFields().equals(List.of(END))) {
                return new Table(
                        header, columns.stream().filter(c -> !c.isEmpty()).toList(), rows);
            }
            place = new Place(file, record.getStartingLineNumber());
            boolean repeatsHeader = record.getFields().equals(headings.getFields());
            Map<String, String> cells = cells(place, columns, record);
            // A table copied from a chat or a README brings its code fence along.
            boolean isFence = cells.size() == 1 && cells.containsValue("```");
            if (!cells.isEmpty() && !repeatsHeader && !isFence) {
                rows.add(new Row(place, cells));
            }
        }
        throw place.mistake("a quotation mark is never closed. Close it, and write one inside a cell as \"\".");
    }

    private static Map<String, String> cells(Place place, List<String> columns, CsvRecord record) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int i = 0; i < record.getFieldCount(); i++) {
            String cell = Names.tidy(record.getField(i)).replace("\r\n", "\n");
            if (cell.isEmpty()) {
                continue;
            }
            if (i < columns.size() && !columns.get(i).isEmpty()) {
                cells.put(columns.get(i), cell);
            } else if (i > 0) {
                // A first column with no heading is the row number that pandas and R write.
                throw place.mistake(("cell %d (\"%s\") is under no heading. Name its column, or put quotation marks"
                                + " round a cell that holds the separator.")
                        .formatted(i + 1, cell));
            }
        }
        return cells;
    }
}
