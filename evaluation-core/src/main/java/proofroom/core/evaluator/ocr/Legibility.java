package proofroom.core.evaluator.ocr;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toUnmodifiableSet;

import com.ibm.icu.lang.UScript;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import proofroom.core.evaluator.text.Folding;
import proofroom.core.model.Message;
import proofroom.core.textfile.Names;

/**
 * Which letters of a phrase the models could never give, whatever the picture shows.
 *
 * @param known folded as phrases are; empty where the models' characters are unknown, and then nothing is held to lack
 */
record Legibility(Set<Integer> known) {
    static Legibility of(List<String> characters) {
        return new Legibility(characters.stream().flatMap(Legibility::letters).collect(toUnmodifiableSet()));
    }

    /**
     * A script of which the models lack most of the phrase's letters. One known letter proves nothing: the Chinese
     * models have a handful of Cyrillic ones.
     */
    Optional<String> lackingScript(String phrase) {
        return letters(phrase)
                .collect(groupingBy(UScript::getScript, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .filter(script -> script.getKey() != UScript.COMMON)
                .filter(script ->
                        2 * script.getValue().stream().filter(this::lacks).count()
                                > script.getValue().size())
                .map(Map.Entry::getKey)
                .map(UScript::getName)
                .findFirst();
    }

    /** The first few letters that the models lack. */
    Optional<Message> lackingLetters(List<String> phrases) {
        List<String> lacking = phrases.stream()
                .flatMap(Legibility::letters)
                .filter(this::lacks)
                .distinct()
                .map(Character::toString)
                .toList();
        return lacking.isEmpty() ? Optional.empty() : Optional.of(Names.few(lacking));
    }

    private boolean lacks(int letter) {
        return !known.isEmpty() && !known.contains(letter);
    }

    private static Stream<Integer> letters(String text) {
        return Folding.asTyped(text).codePoints().filter(Character::isLetter).boxed();
    }
}
