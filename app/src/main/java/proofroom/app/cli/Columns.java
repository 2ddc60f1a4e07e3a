package proofroom.app.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import proofroom.core.model.Language;
import proofroom.core.model.Message;

/** Rows of text, lined up for a terminal. */
final class Columns {
    private static final Pattern WIDE = Pattern.compile("[\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]");

    private final List<List<String>> rows = new ArrayList<>();

    private final Language language;

    Columns(Language language) {
        this.language = language;
    }

    Columns row(Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> cell instanceof Message message ? message.in(language) : cell.toString())
                .map(cell -> cell.replace('\n', ' '))
                .toList());
        return this;
    }

    /** Each row is a line, with no line break after the last. */
    Message lines() {
        Map<Integer, Integer> widths = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.size()).forEach(i -> widths.merge(i, width(row.get(i)), Math::max)));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                line.append("  ").append(row.get(i)).append(" ".repeat(widths.getOrDefault(i, 0) - width(row.get(i))));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return Message.text(text.toString().stripTrailing());
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length())
                + (int) WIDE.matcher(cell).results().count();
    }
}
