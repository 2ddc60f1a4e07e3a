package proofroom.core.textfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.TestFiles;
import proofroom.core.model.SetupException;

class TableTest {
    @TempDir
    Path folder;

    /** In these tests a bar stands for a tab, and a slash for the end of a line. */
    private Table tsv(String text) {
        return Table.read(
                TestFiles.write(folder.resolve("a.tsv"), text.replace('|', '\t').replace("/", "\r\n")));
    }

    private static List<String> rows(Table table) {
        return table.rows().stream()
                .map(row -> String.join("|", row.cells().values()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id|text/c1|\"We leave at dawn, he said./c2|The bridge is closed./c3|Nobody came back.\"/c4|Go.",
                "text|id/\"We leave|c1/at dawn.\"|c2",
                "id|text|speaker/c1|\"We leave|ann/c2|Now/c3|at dawn.\"|bob",
                "id|text/c1|\"Never closed/c2|Go.",
                "id|text/c1|\"Go,\" he said./c2|\"Stay.\"/c3|\"\"Why?\"\"",
                "id|first|second/c1|\"We leave|at dawn.\"",
                "id|mark/c1|\"/c2|\""
            })
    void bareQuotationMarksInATsvAreText(String text) {
        assertThat(rows(tsv(text))).isEqualTo(Stream.of(text.split("/")).skip(1).toList());
    }

    @Test
    void aTitleWithAnOpenQuotationMarkHidesNoHeader() {
        Table table = tsv("\"Dawn/id|text/c1|Go.");

        assertThat(rows(table)).containsExactly("c1|Go.");
        assertThat(table.rows().get(0).place().line()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Go,\" he said.", "\"Go.\"", "one\ntwo", "one\ttwo", "a\tb\nc\td", "if a:\n\tb\n\"c"})
    void aTsvWrittenWithQuotingIsReadBack(String cell) {
        Path file = folder.resolve("a.tsv");
        Sheet.write(
                file,
                Stream.of(
                        List.of("id", "label", "reason", "author"),
                        List.of("c1", "pass", cell, "ann"),
                        List.of("c2", "fail", "", cell)));

        assertThat(rows(Table.read(file))).containsExactly("c1|pass|" + cell + "|ann", "c2|fail|" + cell);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id|text|note/c1|\"We leave/c2|Now/c3|at dawn.\"",
                "id|text|note/c1|\"one/two\"|x/c2|\"Go,\" he said.|y"
            })
    void aQuotationMarkThatCanBeReadBothWaysIsRefusedWithItsLine(String text) {
        assertThatThrownBy(() -> tsv(text))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("a.tsv, line 2", "quotation mark", "2 of the 3 cells");
    }
}
