package proofroom.core.project;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.settings.Settings;
import proofroom.core.settings.YamlEntry;
import proofroom.core.textfile.Names;

/**
 * One entry of {@code release}.
 *
 * @param where the metadata that an item must have to count, by key without the {@code metadata.}
 * @param limit the rule's number; 0 for {@code better}
 */
public record ReleaseRule(String criterion, Map<String, String> where, Kind kind, double limit) {
    private static final String METADATA = "metadata.";

    public enum Kind {
        MIN_RATE,
        MAX_FAILURES,
        MIN_MEAN,
        MAX_MEAN,
        MAX_DROP,
        BETTER;

        public boolean needsBaseline() {
            return this == MAX_DROP || this == BETTER;
        }
    }

    public static boolean needBaseline(List<ReleaseRule> rules) {
        return rules.stream().anyMatch(rule -> rule.kind().needsBaseline());
    }

    /** Whether an item with this metadata is one that the rule is about. */
    public boolean covers(Map<String, String> metadata) {
        return where.entrySet().stream()
                .allMatch(wanted ->
                        Names.tidy(metadata.getOrDefault(wanted.getKey(), "")).equals(wanted.getValue()));
    }

    static ReleaseRule read(Settings settings, List<String> criteria) {
        YamlEntry criterion = settings.get("criterion");
        Map<String, String> where =
                settings.get("where").section().map(ReleaseRule::where).orElse(Map.of());
        List<Kind> kinds = Arrays.stream(Kind.values())
                .filter(kind -> settings.get(Json.name(kind)).isPresent())
                .toList();
        settings.rejectUnknownKeys();
        if (kinds.isEmpty()) {
            throw settings.missing(Arrays.stream(Kind.values()).map(Json::name).toArray(String[]::new));
        }
        if (kinds.size() > 1) {
            throw settings.get(Json.name(kinds.get(1)))
                    .mistake(Message.of(
                            "is a second test in this rule. Give it a rule of its own, with the same criterion."));
        }
        String name = AcceptRules.known(criterion, criterion.text().required(), criteria);
        return new ReleaseRule(name, where, kinds.get(0), limit(kinds.get(0), settings.get(Json.name(kinds.get(0)))));
    }

    private static double limit(Kind kind, YamlEntry setting) {
        return switch (kind) {
            case MIN_RATE, MAX_DROP -> setting.number(0, 1).required();
            case MAX_FAILURES -> setting.integer(0, Integer.MAX_VALUE).required();
            case MIN_MEAN, MAX_MEAN -> setting.number().required();
            case BETTER -> {
                if (!setting.flag().required()) {
                    throw setting.mistake(Message.of("can only be true. Remove the rule instead."));
                }
                yield 0;
            }
        };
    }

    private static Map<String, String> where(Settings settings) {
        Map<String, String> where = new LinkedHashMap<>();
        for (String key : settings.keys()) {
            if (!key.startsWith(METADATA)) {
                throw settings.get(key)
                        .mistake(Message.of("is not a key here. %s", Message.of("Did you mean `%s`?", METADATA + key)));
            }
            where.put(
                    key.substring(METADATA.length()),
                    Names.tidy(settings.get(key).text().required()));
        }
        return where;
    }
}
