package proofroom.core.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Json;
import proofroom.core.model.Message;

/**
 * The declaration of one key of the project file, kept in a constant. The reader, the version, the form and the
 * reference page all follow from it. It is immutable: each method that adds to it returns a copy.
 *
 * <pre>{@code
 * SettingSpec<Integer> MAX_DISTANCE = SettingSpec.of("max_distance", ValueType.integer(0, 64), label).orElse(8);
 * int maxDistance = settings.get(MAX_DISTANCE);
 * }</pre>
 */
public final class Setting<T> {
    private enum Versioning {
        BY_VALUE,
        BY_READER,
        NONE
    }

    private final String key;
    private final ValueType<T> type;
    private final Message label;
    private Message help = Message.EMPTY;
    private Message whenAbsent = Message.EMPTY;
    private @Nullable T defaultValue;
    private @Nullable T suggestion;
    private boolean required;
    private Versioning versioning = Versioning.BY_VALUE;
    private boolean advanced;

    private Setting(String key, ValueType<T> type, Message label) {
        this.key = key;
        this.type = type;
        this.label = label;
    }

    /** An optional setting that is part of the version. */
    public static <T> Setting<T> of(String key, ValueType<T> type, Message label) {
        return new Setting<>(key, type, label);
    }

    /** What the label leaves unsaid, shown under the field and on the reference page. */
    public Setting<T> help(Message sentences) {
        return changed(copy -> copy.help = sentences);
    }

    /** The default. It enters the version just as if it had been written. */
    public Setting<T> orElse(T value) {
        return changed(copy -> copy.defaultValue = value);
    }

    /** Describes a default that depends on other settings, and so is worked out by the code that reads this one. */
    public Setting<T> whenAbsent(Message phrase) {
        return changed(copy -> copy.whenAbsent = phrase);
    }

    /** What a new form starts with, for a setting that has no default. */
    public Setting<T> suggesting(T value) {
        return changed(copy -> copy.suggestion = value);
    }

    public Setting<T> required() {
        return changed(copy -> copy.required = true);
    }

    /** It changes no answer, like a time-out or a price, so it is no part of the version. */
    public Setting<T> unversioned() {
        return changed(copy -> copy.versioning = Versioning.NONE);
    }

    /** It can change an answer, but its reader adds it to the version in another form, by {@link Settings#affects}. */
    public Setting<T> versionedByReader() {
        return changed(copy -> copy.versioning = Versioning.BY_READER);
    }

    /** It is seldom needed, so a form folds it away. */
    public Setting<T> advanced() {
        return changed(copy -> copy.advanced = true);
    }

    private Setting<T> changed(Consumer<Setting<T>> change) {
        Setting<T> copy = new Setting<>(key, type, label);
        copy.help = help;
        copy.whenAbsent = whenAbsent;
        copy.defaultValue = defaultValue;
        copy.suggestion = suggestion;
        copy.required = required;
        copy.versioning = versioning;
        copy.advanced = advanced;
        change.accept(copy);
        return copy;
    }

    /** Lists of declarations as one, in order. */
    @SafeVarargs
    public static List<Setting<?>> all(List<Setting<?>>... lists) {
        List<Setting<?>> all = new ArrayList<>();
        for (List<Setting<?>> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }

    public String key() {
        return key;
    }

    public ValueType<T> type() {
        return type;
    }

    public Message label() {
        return label;
    }

    public Message help() {
        return help;
    }

    public Optional<T> defaultValue() {
        return Optional.ofNullable(defaultValue);
    }

    /** The default as it would be typed; empty where there is no fixed one. */
    public String defaultText() {
        return defaultValue == null ? "" : typed(defaultValue);
    }

    private static String typed(Object value) {
        if (value instanceof List<?> list) {
            return String.join(", ", list.stream().map(Setting::typed).toList());
        }
        return value instanceof Double number
                ? TextValues.plain(number)
                : Json.tree(value).asText();
    }

    public Message whenAbsent() {
        return whenAbsent;
    }

    public Optional<T> suggestion() {
        return Optional.ofNullable(suggestion);
    }

    public boolean isRequired() {
        return required;
    }

    public boolean isVersioned() {
        return versioning != Versioning.NONE;
    }

    boolean isVersionedByValue() {
        return versioning == Versioning.BY_VALUE;
    }

    public boolean isAdvanced() {
        return advanced;
    }

    /** The key, which is how a message names a setting. */
    @Override
    public String toString() {
        return key;
    }
}
