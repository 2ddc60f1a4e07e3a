package proofroom.core.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills the slots of a {@link Message}'s wording. Arguments are formatted when the message is made, so showing one
 * only puts text in place, and can't fail on whatever a store or a bundle holds.
 */
final class Template {

    private static final Pattern ENGLISH_SLOT = Pattern.compile(
            "(?<percent>%%)|(?<value>%[-+,0-9.]*[a-z])|\\{(?<one>[^{}|]*)\\|(?<many>[^{}|]*)}|(?<sense>\\{#[^{}]*})");
    private static final Pattern NUMBERED_SLOT = Pattern.compile("\\{(\\d\\d?)}");
    private static final Pattern NAME = Pattern.compile("`([^`]*)`");

    /** By wording. Only the literals in the source come here, so it stays small. */
    private static final Map<String, List<String>> SPECIFIERS = new ConcurrentHashMap<>();

    private Template() {}

    /** The format specifiers of an English wording, in order. */
    static List<String> specifiers(String english) {
        List<String> found = new ArrayList<>();
        for (Matcher slot = ENGLISH_SLOT.matcher(english); slot.find(); ) {
            if (slot.group("value") != null) {
                found.add(slot.group());
            }
        }
        return found;
    }

    static List<Message> arguments(String english, @Nullable Object[] values) {
        if (values.length == 0) {
            return List.of();
        }
        List<String> specifiers = SPECIFIERS.computeIfAbsent(english, Template::specifiers);
        List<Message> arguments = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            arguments.add(argument(specifiers.get(i), values[i]));
        }
        return List.copyOf(arguments);
    }

    private static Message argument(String specifier, @Nullable Object value) {
        if (value instanceof Message message) {
            return message;
        }
        if (value instanceof Throwable error) {
            return Message.from(error);
        }
        boolean plain = specifier.equals("%s") || specifier.equals("%d");
        return Message.text(plain ? String.valueOf(value) : String.format(Locale.ROOT, specifier, value));
    }

    static String english(String wording, List<String> arguments, boolean typeset) {
        StringBuilder filled = new StringBuilder();
        Matcher slot = ENGLISH_SLOT.matcher(quoted(wording, typeset));
        int next = 0;
        while (slot.find()) {
            String text;
            if (slot.group("percent") != null) {
                text = "%";
            } else if (slot.group("value") != null) {
                text = at(arguments, next++);
            } else if (slot.group("sense") != null) {
                text = "";
            } else {
                text = slot.group(at(arguments, next - 1).equals("1") ? "one" : "many");
            }
            slot.appendReplacement(filled, Matcher.quoteReplacement(text));
        }
        return slot.appendTail(filled).toString();
    }

    /** A translation numbers its slots, as {@code {0}}, since its word order differs. */
    static String translated(String wording, List<String> arguments, boolean typeset) {
        return NUMBERED_SLOT
                .matcher(quoted(wording, typeset))
                .replaceAll(slot -> Matcher.quoteReplacement(at(arguments, Integer.parseInt(slot.group(1)))));
    }

    private static String quoted(String wording, boolean typeset) {
        return typeset ? NAME.matcher(wording).replaceAll("“$1”") : wording;
    }

    private static String at(List<String> arguments, int index) {
        return index >= 0 && index < arguments.size() ? arguments.get(index) : "";
    }
}
