package proofroom.app.models;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** OCR's language codes, with their names in the window's language. */
final class Languages {
    private static final Map<String, Locale> BY_CODE = byCode();

    private Languages() {}

    private static Map<String, Locale> byCode() {
        Map<String, Locale> locales = new HashMap<>();
        Stream.of(Locale.getISOLanguages())
                .map(Locale::forLanguageTag)
                .forEach(locale -> locales.put(locale.getISO3Language(), locale));
        locales.put("chi_sim", Locale.forLanguageTag("zh-Hans"));
        locales.put("chi_tra", Locale.forLanguageTag("zh-Hant"));
        return Map.copyOf(locales);
    }

    /** The code is there too, since that is what the project file takes. */
    static String named(List<String> codes) {
        return codes.stream().map(Languages::named).collect(joining(", "));
    }

    private static String named(String code) {
        Locale locale = BY_CODE.get(code);
        return locale == null ? code : locale.getDisplayLanguage() + "\u00A0(" + code + ")";
    }
}
