package proofroom.core.settings;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import proofroom.core.textfile.Names;

/**
 * Where a value stands in YAML text. An alias is a value of its own here, so editing one never reaches its anchor.
 *
 * @param start counted in {@code char}s
 * @param end after its last character, before any comment or blank line
 * @param scalar a scalar's text
 * @param children a list's elements, or a mapping's keys and values in turn
 */
record YamlSpan(Kind kind, boolean flow, int start, int end, String scalar, List<YamlSpan> children) {
    enum Kind {
        SCALAR,
        LIST,
        MAPPING
    }

    /** Of text that is known to be a mapping. */
    static YamlSpan parse(String text) {
        Iterator<Event> events = new Yaml().parse(new StringReader(text)).iterator();
        Event event = events.next();
        while (!(event instanceof NodeEvent)) {
            event = events.next();
        }
        return read(text, event, events);
    }

    private static YamlSpan read(String text, Event event, Iterator<Event> rest) {
        int start = offset(text, event.getStartMark());
        if (!(event instanceof CollectionStartEvent collection)) {
            int length = text.substring(start, offset(text, event.getEndMark()))
                    .stripTrailing()
                    .length();
            String value = event instanceof ScalarEvent scalar ? scalar.getValue() : "";
            return new YamlSpan(Kind.SCALAR, false, start, start + length, value, List.of());
        }
        List<YamlSpan> children = new ArrayList<>();
        Event next = rest.next();
        for (; !(next instanceof CollectionEndEvent); next = rest.next()) {
            children.add(read(text, next, rest));
        }
        int end = collection.isFlow()
                ? offset(text, next.getEndMark())
                : children.get(children.size() - 1).end();
        Kind kind = event instanceof MappingStartEvent ? Kind.MAPPING : Kind.LIST;
        return new YamlSpan(kind, collection.isFlow(), start, end, "", children);
    }

    private static int offset(String text, org.yaml.snakeyaml.error.Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }

    /** A key's position among the children, or -1. */
    int indexOf(String key) {
        for (int i = 0; i < children.size(); i += 2) {
            if (Names.tidy(children.get(i).scalar()).equals(key)) {
                return i;
            }
        }
        return -1;
    }

    /** The value under a mapping's key, or at a list's position. */
    Optional<YamlSpan> child(String step) {
        if (kind == Kind.LIST) {
            return Optional.of(children.get(Integer.parseInt(step)));
        }
        int index = indexOf(step);
        return index < 0 ? Optional.empty() : Optional.of(children.get(index + 1));
    }

    YamlSpan last() {
        return children.get(children.size() - 1);
    }

    Stream<YamlSpan> scalars() {
        return kind == Kind.SCALAR ? Stream.of(this) : children.stream().flatMap(YamlSpan::scalars);
    }
}
