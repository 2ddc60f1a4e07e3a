package proofroom.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.model.SetupException;

class SchemaTest {
    private static final Schema FIRST = new Schema(List.of("CREATE TABLE notes (text TEXT)"));
    private static final Schema SECOND =
            new Schema(List.of(FIRST.steps().get(0), "ALTER TABLE notes ADD author TEXT DEFAULT 'nobody'"));

    @TempDir
    Path folder;

    private Database database() {
        return new Database(folder.resolve("store.db"), true);
    }

    @Test
    void anOlderStoreIsMigratedWithWhatItHolds() {
        try (Database database = database()) {
            FIRST.apply(database);
            database.write(sql -> sql.update("INSERT INTO notes VALUES (?)", "'; DROP TABLE notes; --"));

            SECOND.apply(database);

            List<String> notes =
                    database.read(sql -> sql.query("SELECT author || text FROM notes", row -> row.getString(1)));
            assertThat(notes).containsExactly("nobody'; DROP TABLE notes; --");
        }
    }

    @Test
    void aMigrationThatFailsChangesNothing() {
        try (Database database = database()) {
            FIRST.apply(database);

            assertThatThrownBy(() -> new Schema(List.of("", SECOND.steps().get(1), "NONSENSE")).apply(database))
                    .isInstanceOf(IllegalStateException.class);

            List<String> columns = database.read(
                    sql -> sql.query("SELECT name FROM pragma_table_info('notes')", row -> row.getString(1)));
            assertThat(columns).containsExactly("text");
        }
    }

    @Test
    void aNewerStoreIsRefused() {
        try (Database database = database()) {
            SECOND.apply(database);

            assertThatThrownBy(() -> FIRST.apply(database))
                    .isInstanceOf(SetupException.class)
                    .hasMessageContaining("newer Proofroom");
        }
    }

    @Test
    void aFileThatIsNoStoreIsNamedAndLeftAlone() {
        Path file = TestFiles.write(
                folder.resolve(".proofroom/store.db"), "Something else entirely, and long enough to be read.");

        assertThatThrownBy(() -> Store.open(folder))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("store.db", "damaged");
        assertThat(file).content().startsWith("Something else");
    }
}
