package proofroom.app.evaluators;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.CriterionSettings;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.RubricReview;
import proofroom.core.evaluator.judge.RubricJudge;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.project.EvaluatorTypes;
import proofroom.core.settings.Setting;
import proofroom.core.settings.SettingException;
import proofroom.core.textfile.Names;
import proofroom.viewer.Strings;

/**
 * What a form starts from.
 *
 * @param entry the evaluator's keys, as the project file has them or would
 */
record EvaluatorDraft(EvaluatorType type, ObjectNode entry, boolean isNew) {
    private static final String TYPE = "type";

    /** A new evaluator, under a name that is free. */
    static EvaluatorDraft blank(EvaluatorType type, Collection<String> takenNames) {
        String stem =
                type.equals(RubricJudge.TYPE) ? "judged" : type.equals(RubricReview.TYPE) ? "reviewed" : type.name();
        String name = stem;
        for (int number = 2; takenNames.contains(name); number++) {
            name = stem + "_" + number;
        }
        ObjectNode entry = Json.object().put(TYPE, type.name()).put(CriterionSettings.NAME.key(), name);
        for (Setting<?> setting : type.settings()) {
            setting.suggestion().ifPresent(value -> entry.set(setting.key(), Json.tree(value)));
        }
        return new EvaluatorDraft(type, entry, true);
    }

    /** @throws SetupException where the file has been given an unknown type since it was loaded */
    static EvaluatorDraft existing(ObjectNode entry) {
        String name = entry.path(TYPE).asText();
        EvaluatorType type = EvaluatorTypes.named(name)
                .orElseThrow(() -> new SetupException(
                        Message.of("`%s` is no type of evaluator. Correct it in the project file.", name)));
        return new EvaluatorDraft(type, entry, false);
    }

    static String nameIn(ObjectNode entry) {
        return Names.tidy(entry.path(CriterionSettings.NAME.key()).asText());
    }

    /** The criterion that saving replaces; null where it adds one. */
    @Nullable
    String replaces() {
        return isNew ? null : nameIn(entry);
    }

    /** The mistake without its file and line, and with the labels of the settings around it in place of their keys. */
    Message inFormsWords(SettingException mistake) {
        List<Setting<?>> settings = type.allSettings();
        List<String> path = mistake.path();
        List<Setting<?>> neighbours = path.size() == 1
                ? settings
                : withKey(settings, path.get(0))
                        .map(section -> section.type().parts())
                        .orElse(List.of());
        return mistake.problem()
                .mapText(text -> withKey(neighbours, text)
                        .map(setting -> Strings.say(setting.label()))
                        .orElse(text));
    }

    private static Optional<Setting<?>> withKey(List<Setting<?>> settings, String key) {
        return settings.stream().filter(setting -> setting.key().equals(key)).findFirst();
    }
}
