package proofroom.core.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import proofroom.core.TestFiles;

class SettingsReferenceTest {
    @Test
    void theReferencePageSaysWhatTheDeclarationsDo() {
        String page = SettingsReference.page();
        TestFiles.write(Path.of("target/evaluator-settings.md"), page);

        assertThat(Path.of("../docs/evaluator-settings.md"))
                .as("To bring it up to date: cp evaluation-core/target/evaluator-settings.md docs/")
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(page);
    }
}
