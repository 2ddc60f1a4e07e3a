package proofroom.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.PropertyResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StringsTest {
    @Test
    void everyStringHasItsKorean() throws IOException {
        List<Path> bundles;
        try (Stream<Path> app = Files.walk(Path.of("src/main/resources"));
                Stream<Path> viewer = Files.walk(Path.of("../media-viewer/src/main/resources"))) {
            bundles = Stream.concat(app, viewer)
                    .filter(file -> file.endsWith("strings.properties"))
                    .toList();
        }

        assertThat(bundles)
                .isNotEmpty()
                .allSatisfy(bundle -> assertThat(keys(bundle.resolveSibling("strings_ko.properties")))
                        .as(bundle.toString())
                        .isEqualTo(keys(bundle)));
    }

    private static Set<String> keys(Path bundle) throws IOException {
        try (Reader reader = Files.newBufferedReader(bundle)) {
            return new PropertyResourceBundle(reader).keySet();
        }
    }
}
