package proofroom.app.label;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.Item;
import proofroom.core.model.Output;

/** A system's reply often repeats where it put its file, and that path names the system. */
final class Blindfold {
    private Blindfold() {}

    /** The item, with each mention of its own files taken out of its text. */
    static Item over(Item item) {
        if (item.media().isEmpty()) {
            return item;
        }
        String names = item.media().stream()
                .map(file -> Pattern.quote(file.path().substring(file.path().lastIndexOf('/') + 1)))
                .collect(joining("|", "(?:", ")"));
        Pattern path = Pattern.compile("^[^\\n]*[/\\\\]" + names + "$|(?<!\\S)\\S*" + names);
        UnaryOperator<Data> hide = data -> Data.of(without(path, data.tree()));
        Case asked = item.testCase();
        return new Item(
                new Case(
                        asked.id(),
                        hide.apply(asked.input()),
                        hide.apply(asked.expected()),
                        Data.EMPTY,
                        List.of(),
                        asked.smoke()),
                null,
                Output.of(hide.apply(item.output().value()), item.media()),
                item.digest());
    }

    private static JsonNode without(Pattern path, JsonNode value) {
        if (value instanceof ObjectNode object) {
            object.properties().forEach(entry -> entry.setValue(without(path, entry.getValue())));
        } else if (value instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(i -> array.set(i, without(path, array.get(i))));
        }
        return value.isTextual() ? TextNode.valueOf(path.matcher(value.asText()).replaceAll("…")) : value;
    }
}
