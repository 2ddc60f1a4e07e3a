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
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import proofroom.core.model.Message;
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

    /** As the parser's quotation mark it turns quoting off, since no text holds it. */
    private static final char NO_QUOTE = '\uFFFF';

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
            boolean bare = separator == '\t' && isTsv(file) && hasBareQuotes(text);
            Iterator<CsvRecord> records = records(text, separator, bare ? NO_QUOTE : '"');
            Optional<CsvRecord> headings = headings(records);
            if (headings.isPresent()) {
                try {
                    return below(file, headings.get(), records, bare);
                } catch (CsvParseException e) {
                    throw new SetupException(
                            Message.of(
                                    "%s can't be read as a table (%s). Put quotation marks round a whole cell, and write one inside it as \"\".",
                                    file, e),
                            e);
                }
            }
        }
        throw new Place(file, 1).mistake(Message.of("no column is headed `id`. Add a header row that names one."));
    }

    static boolean isTsv(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".tsv");
    }

    /**
     * Spreadsheets quote the cells of a TSV as those of a CSV, whereas corpora and scripts quote nothing. A file is of
     * the second sort where reading it as the first would fail or would join cells or rows.
     */
    private static boolean hasBareQuotes(String text) {
        if (!text.contains("\"") || headings(records(text, '\t', NO_QUOTE)).isEmpty()) {
            return false;
        }
        Iterator<CsvRecord> records = records(text, '\t', '"');
        Optional<Integer> width = headings(records).map(CsvRecord::getFieldCount);
        try {
            while (width.isPresent() && records.hasNext()) {
                List<String> cells = records.next().getFields();
                if (cells.equals(List.of(END))) {
                    return false;
                }
                if (joinsCells(cells, width.get())) {
                    return true;
                }
            }
            return true;
        } catch (CsvParseException e) {
            return true;
        }
    }

    /** Whether a cell holds a tab that its row is short of, or that makes a whole row of one of its later lines. */
    private static boolean joinsCells(List<String> cells, int width) {
        return cells.stream().anyMatch(cell -> cell.contains("\t"))
                && (cells.size() != width
                        || String.join("\t", cells)
                                .lines()
                                .skip(1)
                                .anyMatch(line -> line.split("\t", -1).length == width));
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

    private static Iterator<CsvRecord> records(String text, char separator, char quote) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(text)
                .iterator();
    }

    private static Table below(Path file, CsvRecord headings, Iterator<CsvRecord> records, boolean bare) {
        Place header = new Place(file, headings.getStartingLineNumber());
        List<String> columns = headings.getFields().stream().map(Names::tidy).toList();
        List<String> loose = columns.stream().map(Names::loose).toList();
        for (String column : loose) {
            if (!column.isEmpty() && Collections.frequency(loose, column) > 1) {
                throw header.mistake(Message.of("two columns are headed `%s`. Rename or remove one.", column));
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
            if (bare) {
                requireWholeIfQuoted(place, record.getFields(), columns.size());
            }
            boolean repeatsHeader = record.getFields().equals(headings.getFields());
            Map<String, String> cells = cells(place, columns, record);
            // A table copied from a chat or a README brings its code fence along.
            boolean isFence = cells.size() == 1 && cells.containsValue("```");
            if (!cells.isEmpty() && !repeatsHeader && !isFence) {
                rows.add(new Row(place, cells));
            }
        }
        throw place.mistake(
                Message.of("a quotation mark is never closed. Close it, and write one inside a cell as \"\"."));
    }

    /** A short row with a quotation mark at the edge of a cell may be a piece of a quoted cell of several lines. */
    private static void requireWholeIfQuoted(Place place, List<String> cells, int width) {
        if (cells.size() < width && cells.stream().anyMatch(cell -> cell.startsWith("\"") || cell.endsWith("\""))) {
            throw place.mistake(Message.of(
                    "this line has a quotation mark and only %d of the %d cells, so where its row ends is unclear. Give each row one line with all its tabs, or else put quotation marks round every cell of the file that holds one, and write those inside as \"\".",
                    cells.size(), width));
        }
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
                throw place.mistake(Message.of(
                        "cell %d (\"%s\") is under no heading. Name its column, or put quotation marks round a cell that holds the separator.",
                        i + 1, cell));
            }
        }
        return cells;
    }
}
