package proofroom.app.evaluators;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import proofroom.core.evaluator.CriterionSettings;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.model.Message;
import proofroom.core.settings.Setting;
import proofroom.core.settings.ValueType;

/**
 * Fields that stand together in a form.
 *
 * @param title empty for the group that always shows; the others fold away
 */
record FieldGroup(Message title, Message help, List<Field> fields) {
    /** A type's whole form: its everyday settings, its sections, its advanced settings, then those that all types have. */
    static List<FieldGroup> of(EvaluatorType type) {
        List<Setting<?>> own = Setting.all(List.of(CriterionSettings.NAME), type.settings());
        List<FieldGroup> groups = new ArrayList<>();
        groups.add(plain(Message.EMPTY, own.stream().filter(setting -> !setting.isAdvanced())));
        groups.addAll(sections(own));
        groups.add(plain(Message.of("More settings"), own.stream().filter(Setting::isAdvanced)));
        groups.add(plain(Message.of("Labelling by people"), type.sharedSettings().stream()));
        groups.addAll(sections(type.sharedSettings()));
        return groups.stream().filter(group -> !group.fields().isEmpty()).toList();
    }

    private static FieldGroup plain(Message title, Stream<Setting<?>> settings) {
        return new FieldGroup(
                title,
                Message.EMPTY,
                settings.filter(setting -> !isSection(setting)).map(Field::of).toList());
    }

    private static List<FieldGroup> sections(List<Setting<?>> settings) {
        return settings.stream()
                .filter(FieldGroup::isSection)
                .map(section -> new FieldGroup(
                        section.label(),
                        section.help(),
                        section.type().parts().stream()
                                .map(part -> new Field(section.key(), part))
                                .toList()))
                .toList();
    }

    private static boolean isSection(Setting<?> setting) {
        return setting.type().control() == ValueType.Control.SECTION;
    }
}
