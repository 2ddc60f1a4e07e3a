package proofroom.app.evaluators;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * One setting in a form. Its label is the string {@code field.KEY}.
 *
 * @param key as the project file spells it, with a dot between a section and its key
 * @param usual what an empty field means, as the project file would spell it
 */
record Field(String key, Kind kind, String usual, List<String> choices) {
    enum Kind {
        TEXT,
        PROSE,
        NUMBER,
        LIST,
        FRAMES,
        FLAG,
        CHOICE,
        MODEL,
        SCALE
    }

    static Field of(String key, Kind kind) {
        return of(key, kind, "");
    }

    static Field of(String key, Kind kind, String usual) {
        return new Field(key, kind, usual, List.of());
    }

    /** The first choice is the usual one. An empty one leaves the key out. */
    static Field choice(String key, String... choices) {
        return new Field(key, Kind.CHOICE, choices[0], List.of(choices));
    }

    JsonNode in(JsonNode settings) {
        return settings.at("/" + key.replace('.', '/'));
    }

    /** A missing node takes the key out, and with it a section that is left empty. */
    void write(ObjectNode settings, JsonNode value) {
        String[] steps = key.split("\\.", -1);
        ObjectNode owner = steps.length == 1 ? settings : settings.withObjectProperty(steps[0]);
        if (value.isMissingNode()) {
            owner.remove(steps[steps.length - 1]);
        } else {
            owner.set(steps[steps.length - 1], value);
        }
        if (owner.isEmpty()) {
            settings.remove(steps[0]);
        }
    }
}
