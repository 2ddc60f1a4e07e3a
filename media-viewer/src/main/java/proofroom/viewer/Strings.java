package proofroom.viewer;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import proofroom.core.model.Language;
import proofroom.core.model.Message;

/** The words of one package: its {@code strings.properties}, in the language that is the default when it is asked. */
public final class Strings {
    // MessageFormat takes an apostrophe for a quote, so a character that no text may hold stands in for it meanwhile.
    private static final char APOSTROPHE = '\uFFFF';

    private final Class<?> owner;

    private Strings(Class<?> owner) {
        this.owner = owner;
    }

    public static Strings of(Class<?> owner) {
        return new Strings(owner);
    }

    /** With arguments, the string is a {@link MessageFormat} pattern in which apostrophes need no escaping. */
    public String get(String key, Object... args) {
        Locale locale = Locale.getDefault();
        String text = ResourceBundle.getBundle(owner.getPackageName() + ".strings", locale, owner.getClassLoader())
                .getString(key);
        if (args.length == 0) {
            return text;
        }
        return new MessageFormat(text.replace('\'', APOSTROPHE), locale)
                .format(args)
                .replace(APOSTROPHE, '\'');
    }

    /** The core's words, in the window's language. */
    public static String say(Message message) {
        return message.typeset(language());
    }

    public static Language language() {
        return Language.of(Locale.getDefault());
    }
}
