package proofroom.core.model;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Words for the user: a key with arguments, put into a language only when it is shown.
 *
 * <p>The key is the English wording, so the code reads as the user will, and a stored message still reads in English
 * after a later release has reworded it. Two messages are equal where their English is.
 */
@JsonSerialize(using = MessageJson.Writer.class)
@JsonDeserialize(using = MessageJson.Reader.class)
public final class Message implements Serializable {

    private static final long serialVersionUID = 1L;

    public static final Message EMPTY = text("");

    /** The key of a list of messages, whose first argument goes between the others. */
    static final String JOINED = "*";

    private final String key;

    /** Null where the key is no key, but text to show as it is. */
    private final @Nullable List<Message> arguments;

    /** Zero until it is asked for. Reading a run hashes the same few messages once for each item. */
    private int hash;

    Message(String key, @Nullable List<Message> arguments) {
        this.key = key;
        this.arguments = arguments;
    }

    /**
     * A sentence or a phrase that has a translation.
     *
     * @param english a literal with {@link String#format} specifiers. Backticks go round a name that users type, and
     *     {@code {case|cases}} takes its first form where the argument before it is 1. Where one wording has two
     *     translations, a note that is not shown tells them apart: {@code rejected{#a judge}}
     * @param arguments a message is translated with this one, an exception stands for its words, and any other value
     *     is shown as it is
     */
    public static Message of(String english, @Nullable Object... arguments) {
        return new Message(english, Template.arguments(english, arguments));
    }

    /** Text that is the same in every language: a user's, a model's, a name or a figure. */
    public static Message text(String text) {
        return new Message(text, null);
    }

    /** An exception's words. A library's can't be translated. */
    public static Message from(Throwable error) {
        return error instanceof Explained explained ? explained.message() : text(String.valueOf(error.getMessage()));
    }

    /** The parts that are not empty, with a separator such as a space or a comma between them. */
    public static Message join(String separator, Collection<Message> parts) {
        List<Message> all = new ArrayList<>(List.of(text(separator)));
        parts.stream().filter(part -> !part.isEmpty()).forEach(all::add);
        return switch (all.size()) {
            case 1 -> EMPTY;
            case 2 -> all.get(1);
            default -> new Message(JOINED, List.copyOf(all));
        };
    }

    /** This sentence, and then another. */
    public Message then(Message next) {
        return join(" ", List.of(this, next));
    }

    public boolean isEmpty() {
        return key.isEmpty();
    }

    /** Changes all the text that came from outside, such as to blank out a secret, and leaves the wording. */
    public Message mapText(UnaryOperator<String> change) {
        return arguments == null
                ? text(change.apply(key))
                : new Message(
                        key,
                        arguments.stream().map(part -> part.mapText(change)).toList());
    }

    /** For a terminal or a file, with names between backticks. */
    public String in(Language language) {
        return render(language, false);
    }

    /** For a window or a page, with names between quotation marks. */
    public String typeset(Language language) {
        return render(language, true);
    }

    private String render(Language language, boolean typeset) {
        if (arguments == null) {
            return key;
        }
        List<String> parts =
                arguments.stream().map(part -> part.render(language, typeset)).toList();
        if (key.equals(JOINED) && !parts.isEmpty()) {
            return String.join(parts.get(0), parts.subList(1, parts.size()));
        }
        String korean = language == Language.KOREAN ? KoreanCatalogue.get(key) : null;
        return korean == null ? Template.english(key, parts, typeset) : Template.translated(korean, parts, typeset);
    }

    String key() {
        return key;
    }

    @Nullable
    List<Message> arguments() {
        return arguments;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message that
                && ((key.equals(that.key) && Objects.equals(arguments, that.arguments))
                        || toString().equals(that.toString()));
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = toString().hashCode();
        }
        return hash;
    }

    /** In English. */
    @Override
    public String toString() {
        return in(Language.ENGLISH);
    }
}
