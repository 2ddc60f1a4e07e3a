package proofroom.core.evaluator.text;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Subject;
import proofroom.core.model.Data;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.textfile.Names;

/**
 * What an output is compared with: one {@code value} for all cases, or each case's {@code reference_field}.
 *
 * @param normalize whether case, width and runs of white space make no difference
 */
record TargetValue(@Nullable Data value, @Nullable String field, boolean normalize) {
    private static final Pattern SPACE = Pattern.compile("(?U)\\s+");

    static TargetValue read(Settings settings) {
        Setting given = settings.get("value");
        Data value = given.data().orNull();
        String field = settings.get("reference_field").text().orNull();
        if ((value == null) == (field == null)) {
            throw value == null
                    ? settings.missing("value", "reference_field")
                    : given.mistake("can't be given with `reference_field`. Remove one.");
        }
        if (value != null && value.tree().isValueNode()) {
            // As it was typed: YAML would make 007 into 7.
            value = Data.from(given.text().required());
        }
        return new TargetValue(value, field, settings.get("normalize").flag().orElse(false));
    }

    List<String> expectedKeys() {
        return field == null ? List.of() : List.of(field);
    }

    JsonNode of(Subject subject) {
        return value != null
                ? value.tree()
                : subject.expected().get(requireNonNull(field)).orElseThrow();
    }

    /** The form in which texts are compared. */
    String form(String text) {
        return normalize ? SPACE.matcher(Folding.fold(text)).replaceAll(" ").strip() : Names.composed(text);
    }
}
