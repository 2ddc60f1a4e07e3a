package proofroom.core.settings;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/**
 * Changes values in YAML text and leaves the rest as it was typed: comments, order, quoting and line ends. A path is
 * the keys and list positions that lead to a value.
 */
public final class YamlEditor {
    private static final Pattern COMMENT = Pattern.compile("(?<=\\s)#[^\\r\\n]*");
    private static final Pattern NEXT_COMMA = Pattern.compile("^\\s*, *");

    private final Path file;
    private final String newline;
    private String text;

    /** @param file names the text in messages */
    public YamlEditor(Path file, String text) {
        this.file = file;
        this.text = text;
        this.newline = text.contains("\r\n") ? "\r\n" : "\n";
    }

    public String text() {
        return text;
    }

    /** What the text says now, with its aliases followed. */
    public ObjectNode values() {
        return (ObjectNode) YamlTree.toJson(file, YamlTree.parse(file, text));
    }

    /** Makes a mapping hold these keys and no others, and touches only those that differ. */
    public void update(List<String> path, ObjectNode wanted) {
        JsonNode current = at(values(), path);
        wanted.forEachEntry((key, value) -> {
            List<String> inner = Stream.concat(path.stream(), Stream.of(key)).toList();
            boolean nested = span(path)
                    .child(key)
                    .filter(child -> child.kind() == YamlSpan.Kind.MAPPING)
                    .isPresent();
            if (nested && value instanceof ObjectNode section && !section.isEmpty()) {
                update(inner, section);
            } else if (!same(current.path(key), value)) {
                change(
                        values -> ((ObjectNode) at(values, path)).set(key, value),
                        lines -> set(span(path), key, value, lines));
            }
        });
        current.forEachEntry((key, value) -> {
            if (!wanted.has(key)) {
                change(values -> ((ObjectNode) at(values, path)).remove(key), lines -> remove(span(path), key));
            }
        });
    }

    /** Adds to the list under a top-level key, which may be absent or empty, or hold one entry without a list. */
    public void append(String key, ObjectNode element) {
        JsonNode current = values().path(key);
        ArrayNode all = current instanceof ArrayNode array ? array : Json.MAPPER.createArrayNode();
        if (current.isObject()) {
            all.add(current);
        }
        all.add(element);
        YamlSpan root = span(List.of());
        Optional<YamlSpan> list = root.child(key)
                .filter(span ->
                        span.kind() == YamlSpan.Kind.LIST && !span.children().isEmpty());
        change(values -> values.set(key, all), lines -> {
            if (list.isEmpty()) {
                return set(root, key, all, lines);
            }
            if (list.get().flow()) {
                return addTo(list.get(), YamlWriter.flow(element));
            }
            return addTo(
                    list.get(), "- " + YamlWriter.write(element, lines ? 1 : 0).replace("\n", "\n  "));
        });
    }

    /** An edit of the text, in several lines or in one. */
    private interface Edit {
        String apply(boolean lines);
    }

    /** Keeps an edit only if the text then says what it should. Lines of text can swallow an indented comment below. */
    private void change(Consumer<ObjectNode> meaning, Edit edit) {
        ObjectNode wanted = values();
        meaning.accept(wanted);
        text = Stream.of(true, false)
                .map(edit::apply)
                .filter(edited -> says(edited, wanted))
                .findFirst()
                .orElseThrow(this::shared);
    }

    private boolean says(String edited, JsonNode wanted) {
        try {
            return same(new YamlEditor(file, edited).values(), wanted);
        } catch (SetupException e) {
            return false;
        }
    }

    private String set(YamlSpan mapping, String key, JsonNode value, boolean lines) {
        ObjectNode pair = Json.object().set(key, value);
        String flow = YamlWriter.flow(pair);
        String entry = lines && !mapping.flow()
                ? YamlWriter.write(pair, value.isArray() ? 2 : 1)
                : flow.substring(1, flow.length() - 1);
        int index = mapping.indexOf(key);
        if (index < 0) {
            return addTo(mapping, entry);
        }
        int end = mapping.children().get(index + 1).end();
        // A comment after the old value would end up inside lines of text, so it moves above them.
        return replace(mapping, index, entry.contains("\n") ? lineEnd(end) : end, entry);
    }

    private String remove(YamlSpan mapping, String key) {
        int index = mapping.indexOf(key);
        if (index < 0) {
            throw shared();
        }
        int start = mapping.children().get(index).start();
        int end = mapping.children().get(index + 1).end();
        Matcher comma = NEXT_COMMA.matcher(text.substring(end));
        boolean commaFollows = mapping.flow() && comma.find();
        String edited = replace(mapping, index, commaFollows ? end + comma.end() : end, "");
        String before = edited.substring(0, start);
        String after = edited.substring(start);
        if (after.isEmpty() || after.startsWith(newline)) {
            return before.replaceFirst("(\\r?\\n)? *\\z", "") + after;
        }
        return (after.stripLeading().startsWith("}") ? before.replaceFirst(", *\\z", "") : before) + after;
    }

    /** Puts an entry in the place of one, with any comments that were inside the old one above it. */
    private String replace(YamlSpan mapping, int index, int end, String entry) {
        int start = mapping.children().get(index).start();
        StringBuilder between = new StringBuilder(text.substring(start, end));
        Stream.of(index, index + 1)
                .flatMap(i -> mapping.children().get(i).scalars())
                .forEach(scalar -> {
                    boolean hasHeader = text.startsWith("|", scalar.start()) || text.startsWith(">", scalar.start());
                    for (int at = hasHeader ? lineEnd(scalar.start()) : scalar.start(); at < scalar.end(); at++) {
                        between.setCharAt(at - start, '\n');
                    }
                });
        String comments = COMMENT.matcher(between)
                .results()
                .map(found -> found.group() + "\n")
                .collect(joining());
        return text.substring(0, start) + indented(comments + entry, start) + text.substring(end);
    }

    private String addTo(YamlSpan collection, String entry) {
        if (collection.flow()) {
            boolean empty = collection.children().isEmpty();
            int at = empty ? collection.end() - 1 : collection.last().end();
            return text.substring(0, at) + (empty ? "" : ", ") + entry + text.substring(at);
        }
        int first = collection.children().get(0).start();
        int margin = collection.kind() == YamlSpan.Kind.LIST ? text.lastIndexOf('-', first - 1) : first;
        int at = lineEnd(collection.end());
        return text.substring(0, at) + indented("\n" + entry, margin) + text.substring(at);
    }

    /** With each line after the first starting in the column of a place in the text. */
    private String indented(String lines, int place) {
        int column = place - text.lastIndexOf('\n', place - 1) - 1;
        return lines.replaceAll("\n(?!\n)", "\n" + " ".repeat(column)).replace("\n", newline);
    }

    private int lineEnd(int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '\r' && text.charAt(at) != '\n') {
            at++;
        }
        return at;
    }

    private YamlSpan span(List<String> path) {
        if (values().isEmpty()) {
            throw new SetupException(
                    Message.of("%s is empty. Give the project a `name` and its `systems` first.", file));
        }
        YamlSpan span = YamlSpan.parse(text);
        for (String step : path) {
            span = span.child(step)
                    .filter(child -> child.kind() != YamlSpan.Kind.SCALAR)
                    .orElseThrow(this::shared);
        }
        return span;
    }

    private static JsonNode at(JsonNode values, List<String> path) {
        JsonNode value = values;
        for (String step : path) {
            value = value.isArray() ? value.path(Integer.parseInt(step)) : value.path(step);
        }
        return value;
    }

    /** Settings are read from their text, so 1 and "1" say the same. */
    private static boolean same(JsonNode one, JsonNode other) {
        return one.equals(
                (a, b) -> a.isValueNode() && b.isValueNode() && a.asText().equals(b.asText()) ? 0 : 1, other);
    }

    private SetupException shared() {
        return new SetupException(Message.of(
                "%s shares these settings through an anchor (& and *), so a change here could reach others. Nothing was changed: edit the file by hand.",
                file.getFileName()));
    }
}
