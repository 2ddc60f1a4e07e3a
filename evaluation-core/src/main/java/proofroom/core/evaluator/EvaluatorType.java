package proofroom.core.evaluator;

import java.util.List;
import java.util.function.Function;
import proofroom.core.model.Message;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;

/**
 * A {@code type} of the project file. Its form and its part of the reference page are made from this.
 *
 * @param revision raised whenever a change to the code can change an answer, which retires the cached verdicts
 * @param settings its own, in the order of its form
 * @param reader reads the settings; it runs none of the project's code and opens no connection
 */
public record EvaluatorType(
        String name,
        int revision,
        Message title,
        Message summary,
        List<Setting<?>> settings,
        Function<Settings, Evaluator> reader) {

    /** The settings that every evaluator has, less those that this type lists as its own. */
    public List<Setting<?>> sharedSettings() {
        List<String> own = settings.stream().map(Setting::key).toList();
        return CriterionSettings.SHARED.stream()
                .filter(setting -> !own.contains(setting.key()))
                .toList();
    }

    /** All the keys that it takes besides {@code type}. */
    public List<Setting<?>> allSettings() {
        return Setting.all(List.of(CriterionSettings.NAME), settings, sharedSettings());
    }

    public Evaluator read(Settings written) {
        return reader.apply(written.declare(allSettings()));
    }
}
