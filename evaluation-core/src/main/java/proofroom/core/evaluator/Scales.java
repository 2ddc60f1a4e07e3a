package proofroom.core.evaluator;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Message;
import proofroom.core.model.Question;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.TextValues;
import proofroom.core.settings.ValueType;
import proofroom.core.settings.YamlEntry;

/** Reads a {@code scale} and the level that passes, for people and judges alike. */
public final class Scales {
    public static final Setting<Settings> SCALE = Setting.of(
                    "scale",
                    ValueType.of(
                            ValueType.Control.SCALE,
                            Message.of("levels, such as `{0: Wrong, 1: Flawed, 2: Right}`"),
                            YamlEntry::section),
                    Message.of("Scale"))
            .help(Message.of("Without levels, the answer is pass or fail. A new scale retires earlier labels."));

    public static final Setting<Integer> PASS_AT = passingLevel("pass_at");

    private Scales() {}

    /** Declares the level that passes under another key, for a type whose {@code pass_at} means something else. */
    public static Setting<Integer> passingLevel(String key) {
        return Setting.of(key, ValueType.integer(), Message.of("Lowest passing level"))
                .whenAbsent(Message.of("The top level"));
    }

    /** A question with the scale, if there is one. */
    public static Question read(
            Settings settings, Setting<Settings> scale, Setting<Integer> passAt, @Nullable String rubric) {
        SortedMap<Integer, String> levels =
                settings.find(scale).map(Scales::levels).orElseGet(TreeMap::new);
        if (settings.has(passAt) && levels.isEmpty()) {
            throw settings.mistake(passAt, Message.of("needs a `%s`, such as {0: Wrong, 1: Flawed, 2: Right}.", scale));
        }
        if (levels.isEmpty()) {
            return new Question(null, rubric, levels, 1, false);
        }
        if (levels.size() < 2) {
            throw settings.mistake(scale, Message.of("needs at least two levels."));
        }
        // The range comes from the scale, so it can't be declared.
        int level = settings.entry(passAt)
                .integer(levels.firstKey() + 1, levels.lastKey())
                .orElse(levels.lastKey());
        return new Question(null, rubric, levels, level, false);
    }

    private static SortedMap<Integer, String> levels(Settings scale) {
        SortedMap<Integer, String> levels = new TreeMap<>();
        for (String key : scale.keys()) {
            double level = TextValues.number(key).orElse(0.5);
            if (level != Math.rint(level) || Math.abs(level) > 1000) {
                throw scale.get(key)
                        .mistake(Message.of("is not a level. Levels are whole numbers, as in {0: Wrong, 1: Right}."));
            }
            levels.put((int) level, scale.get(key).text().orElse(""));
        }
        return levels;
    }
}
