package proofroom.core.evaluator;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Question;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.Words;

/** Reads a {@code scale} and the level that passes, for people and judges alike. */
public final class Scales {
    private Scales() {}

    /** A question with the scale, if there is one. Without a level to pass at, only the top one passes. */
    public static Question read(Setting scale, Setting passAt, @Nullable String rubric) {
        SortedMap<Integer, String> levels = scale.section().map(Scales::levels).orElseGet(TreeMap::new);
        if (levels.isEmpty() && passAt.isPresent()) {
            throw passAt.mistake("needs a `scale`, such as {0: Wrong, 1: Flawed, 2: Right}.");
        }
        if (levels.isEmpty()) {
            return new Question(null, rubric, levels, 1, false);
        }
        if (levels.size() < 2) {
            throw scale.mistake("needs at least two levels.");
        }
        int level = passAt.integer(levels.firstKey() + 1, levels.lastKey()).orElse(levels.lastKey());
        return new Question(null, rubric, levels, level, false);
    }

    private static SortedMap<Integer, String> levels(Settings scale) {
        SortedMap<Integer, String> levels = new TreeMap<>();
        for (String key : scale.keys()) {
            double level = Words.number(key).orElse(0.5);
            if (level != Math.rint(level) || Math.abs(level) > 1000) {
                throw scale.get(key).mistake("is not a level. Levels are whole numbers, as in {0: Wrong, 1: Right}.");
            }
            levels.put((int) level, scale.get(key).text().orElse(""));
        }
        return levels;
    }
}
