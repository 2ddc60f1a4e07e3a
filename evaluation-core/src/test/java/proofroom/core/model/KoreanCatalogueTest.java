package proofroom.core.model;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import proofroom.core.model.MessageUses.Use;

/** Holds the source of every module against the Korean catalogues. */
class KoreanCatalogueTest {

    private static final Pattern SLOT = Pattern.compile("\\{(\\d+)}");
    private static final Pattern LETTER = Pattern.compile("(?<![%\\d,.+-])[A-Za-z]");

    private record Entry(String file, String key) {}

    private static final Map<Entry, String> KOREAN = new HashMap<>();
    private static List<Use> uses;

    @BeforeAll
    static void read() throws IOException {
        uses = MessageUses.all();
        for (Path module : MessageUses.MODULES) {
            for (String name : KoreanCatalogue.PACKAGES) {
                Path file = module.resolve("resources/proofroom/messages/ko/" + name + ".yaml");
                if (Files.exists(file)) {
                    new Yaml()
                            .<Map<String, String>>load(Files.readString(file))
                            .forEach((key, korean) -> KOREAN.put(new Entry(name + ".yaml", key), korean));
                }
            }
        }
    }

    @Test
    void everyWordingIsALiteralWithAnArgumentForEachSlot() {
        assertThat(uses)
                .isNotEmpty()
                .filteredOn(use -> use.key()
                        .map(key -> Template.specifiers(key).size() != use.arguments())
                        .orElse(true))
                .isEmpty();
    }

    @Test
    void everyMessageHasItsKorean() {
        assertThat(needed())
                .filteredOn(entry -> !KOREAN.containsKey(entry))
                .as("keys to add under src/main/resources/proofroom/messages/ko")
                .isEmpty();
    }

    @Test
    void everyTranslationIsUsed() {
        Set<Entry> needed = needed();

        assertThat(KOREAN.keySet()).filteredOn(entry -> !needed.contains(entry)).isEmpty();
    }

    @Test
    void everyTranslationShowsEveryArgument() {
        KOREAN.forEach((entry, korean) -> assertThat(SLOT.matcher(korean)
                        .results()
                        .map(slot -> Integer.valueOf(slot.group(1)))
                        .collect(toSet()))
                .as("%s", entry)
                .isEqualTo(IntStream.range(0, Template.specifiers(entry.key()).size())
                        .boxed()
                        .collect(toSet())));
    }

    @Test
    void aKeyThatSeveralPackagesUseHasOneTranslation() {
        Map<String, String> first = new HashMap<>();

        KOREAN.forEach((entry, korean) ->
                assertThat(korean).as("%s", entry).isEqualTo(first.computeIfAbsent(entry.key(), key -> korean)));
    }

    /** A key with no words, such as {@code "%s: %s"}, needs no translation. */
    private static Set<Entry> needed() {
        return uses.stream()
                .flatMap(
                        use -> use
                                .key()
                                .filter(key -> LETTER.matcher(key).find())
                                .map(key -> new Entry(fileOf(use), key))
                                .stream())
                .collect(toSet());
    }

    private static String fileOf(Use use) {
        return KoreanCatalogue.PACKAGES.stream()
                        .filter(name -> (use.javaPackage() + ".").startsWith("proofroom." + name + "."))
                        .max(Comparator.comparing(String::length))
                        .orElseThrow(() -> new AssertionError("KoreanCatalogue lacks the package of " + use.file()))
                + ".yaml";
    }
}
