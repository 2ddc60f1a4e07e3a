package proofroom.core.evaluator;

import java.util.List;
import proofroom.core.model.Criterion.Validation;
import proofroom.core.model.Message;
import proofroom.core.model.Question;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.ValueType;

/** The settings that every evaluator has: its name, what people are asked, and when its word counts. */
public final class CriterionSettings {
    public static final Setting<String> NAME = Setting.of("criterion", ValueType.text(), Message.of("Name"))
            .required()
            .unversioned()
            .help(Message.of("What it measures, such as `caption_matches`."));

    static final Setting<String> QUESTION = Setting.of(
                    "question", ValueType.paragraph(), Message.of("Question for people"))
            .unversioned()
            .help(Message.of("A new question retires earlier labels."));
    private static final Setting<String> RUBRIC_TEXT = Setting.of(
                    "rubric_text", ValueType.paragraph(), Message.of("Rubric for people"))
            .unversioned()
            .help(Message.of("Shown to people where there is no question."));
    static final Setting<Boolean> REQUIRE_REASON = Setting.of(
                    "require_reason", ValueType.flag(), Message.of("Require a reason"))
            .orElse(false)
            .unversioned()
            .help(Message.of("People must give a reason with each answer."));
    public static final Setting<Boolean> JUDGE = Setting.of("judge", ValueType.flag(), Message.of("Treat as a judge"))
            .orElse(false)
            .unversioned()
            .help(Message.of("A check then decides nothing until it has agreed with people's labels."));
    private static final Setting<Integer> MIN_LABELS = Setting.of(
                    "min_labels", ValueType.integerFrom(1), Message.of("Fewest labels"))
            .orElse(Validation.DEFAULT.minLabels());
    private static final Setting<Double> MIN_AGREEMENT = Setting.of(
                    "min_agreement", ValueType.number(0, 1), Message.of("Least agreement"))
            .orElse(Validation.DEFAULT.minAgreement());
    private static final Setting<Double> MIN_KAPPA = Setting.of(
                    "min_kappa", ValueType.number(-1, 1), Message.of("Least kappa"))
            .orElse(Validation.DEFAULT.minKappa());
    private static final Setting<Settings> VALIDATION = Setting.of(
                    "validation",
                    ValueType.section(List.of(MIN_LABELS, MIN_AGREEMENT, MIN_KAPPA)),
                    Message.of("Validation"))
            .unversioned()
            .help(Message.of("How well a judge must agree with people before it counts."));

    /** All but the name. */
    public static final List<Setting<?>> SHARED = List.of(QUESTION, RUBRIC_TEXT, REQUIRE_REASON, JUDGE, VALIDATION);

    private CriterionSettings() {}

    /** What people are asked: the evaluator's own rubric and scale, with the project's question. */
    public static Question question(Settings settings, Question own) {
        String rubric = settings.orNull(RUBRIC_TEXT);
        return new Question(
                settings.find(QUESTION).map(String::strip).orElse(null),
                own.rubric() == null ? rubric : own.rubric(),
                own.scale(),
                own.passAt(),
                settings.get(REQUIRE_REASON));
    }

    public static Validation validation(Settings settings) {
        return settings.find(VALIDATION)
                .map(section ->
                        new Validation(section.get(MIN_LABELS), section.get(MIN_AGREEMENT), section.get(MIN_KAPPA)))
                .orElse(Validation.DEFAULT);
    }
}
