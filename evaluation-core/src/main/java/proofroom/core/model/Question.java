package proofroom.core.model;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What people are asked when they label a criterion.
 *
 * @param text the criterion's {@code question}, if it has one
 * @param rubric a judge's rubric, which people are shown in place of a question
 * @param scale each level's description; empty where the answer is pass or fail
 * @param passAt the lowest level that passes
 */
public record Question(
        @Nullable String text,
        @Nullable String rubric,
        SortedMap<Integer, String> scale,
        int passAt,
        boolean requireReason) {
    public static final Question NONE = new Question(null, null, new TreeMap<>(), 1, false);

    /** Labels count for as long as this stays the same: they outlive a new rubric, but not a new question or scale. */
    public String key() {
        return Digests.ofValues(text, scale);
    }
}
