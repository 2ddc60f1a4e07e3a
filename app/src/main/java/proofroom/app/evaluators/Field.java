package proofroom.app.evaluators;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.settings.Setting;

/**
 * A setting at its place in an evaluator's entry.
 *
 * @param section the key of the section that holds it; null where the entry itself does
 */
record Field(@Nullable String section, Setting<?> setting) {
    static Field of(Setting<?> setting) {
        return new Field(null, setting);
    }

    /** The keys that lead to it from the entry. */
    List<String> path() {
        return section == null ? List.of(setting.key()) : List.of(section, setting.key());
    }

    JsonNode in(JsonNode entry) {
        return (section == null ? entry : entry.path(section)).path(setting.key());
    }

    /** A missing node takes the key out, and with it a section that is left empty. */
    void write(ObjectNode entry, JsonNode value) {
        ObjectNode owner = section == null ? entry : entry.withObjectProperty(section);
        if (value.isMissingNode()) {
            owner.remove(setting.key());
        } else {
            owner.set(setting.key(), value);
        }
        if (section != null && owner.isEmpty()) {
            entry.remove(section);
        }
    }
}
