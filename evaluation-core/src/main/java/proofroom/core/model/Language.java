package proofroom.core.model;

import java.util.Locale;

/** A language in which a {@link Message} can be shown. */
public enum Language {
    ENGLISH("en"),
    KOREAN("ko");

    private final String code;

    Language(String code) {
        this.code = code;
    }

    /** The locale's language, or English where the product doesn't speak it. */
    public static Language of(Locale locale) {
        return locale.getLanguage().equals(KOREAN.code) ? KOREAN : ENGLISH;
    }

    /** As ISO 639-1 has it. */
    public String code() {
        return code;
    }
}
