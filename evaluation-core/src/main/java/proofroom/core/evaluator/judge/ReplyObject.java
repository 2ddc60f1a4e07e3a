package proofroom.core.evaluator.judge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A JSON object in a model's reply, and the text round it.
 *
 * @param written the object as the reply spells it
 */
record ReplyObject(JsonNode json, String before, String written, String after) {
    private static final Pattern FENCE = Pattern.compile("(?i)```(json)?");
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");

    /** What the reply says besides the object. It is empty where there are only code fences. */
    String prose() {
        return withoutFences(before + "\n" + after).strip();
    }

    /** Whether a bracket spans it, as in a list or in a larger object that is malformed. */
    boolean isInsideBrackets() {
        return !bracketsPair(before) || !bracketsPair(after);
    }

    /** Whether it is in mid-sentence, rather than on lines of its own or at the end of one after a colon. */
    boolean isInsideASentence() {
        String[] linesBefore = LINE_BREAK.split(withoutFences(before), -1);
        String lead = linesBefore[linesBefore.length - 1].strip();
        String rest = LINE_BREAK.split(withoutFences(after), 2)[0];
        return !rest.isBlank() || !(lead.isEmpty() || lead.replace("*", "").endsWith(":"));
    }

    /** Whether a text holds it too, whatever the spacing and however often its quotation marks are escaped. */
    boolean occursIn(String text) {
        return squeezed(text).contains(squeezed(written));
    }

    private static String squeezed(String text) {
        return StringUtils.deleteWhitespace(text.replace("\\n", "").replace("\\", ""));
    }

    private static String withoutFences(String text) {
        return FENCE.matcher(text).replaceAll("");
    }

    private static boolean bracketsPair(String text) {
        return StringUtils.countMatches(text, '{') == StringUtils.countMatches(text, '}')
                && StringUtils.countMatches(text, '[') == StringUtils.countMatches(text, ']');
    }
}
