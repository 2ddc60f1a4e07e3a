package proofroom.core.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.model.Criterion;
import proofroom.core.model.Criterion.Decider;
import proofroom.core.model.Criterion.Validation;
import proofroom.core.model.Question;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.textfile.Names;

/** Reads the keys that every evaluator has, and leaves the rest to its type. */
final class MeasureReader {
    private MeasureReader() {}

    static List<Measure> read(List<Settings> entries, int background) {
        Map<String, Measure> measures = new LinkedHashMap<>();
        for (Settings settings : entries) {
            Measure measure = read(settings, background);
            String name = measure.criterion().name();
            if (name.equals(AcceptRules.CRITERION) || measures.put(name, measure) != null) {
                throw settings.unversioned("criterion")
                        .mistake("can't be `" + name + "`, which is taken. Give this one another name.");
            }
        }
        return List.copyOf(measures.values());
    }

    private static Measure read(Settings settings, int background) {
        Setting criterion = settings.unversioned("criterion");
        EvaluatorType type = type(settings.get("type"));
        String name = Names.tidy(criterion.text().required());
        if (name.isEmpty()) {
            throw criterion.mistake("needs a name.");
        }
        settings.affects("revision", type.revision());
        settings.affects("background", background);
        Evaluator evaluator = type.reader().apply(settings);

        boolean mustValidate = settings.unversioned("judge").flag().orElse(false);
        Decider decider = mustValidate && evaluator.decider() == Decider.CHECK ? Decider.JUDGE : evaluator.decider();
        Question question = question(settings, evaluator.question());
        Validation validation = settings.unversioned("validation")
                .section()
                .map(MeasureReader::validation)
                .orElse(Validation.DEFAULT);
        settings.rejectUnknownKeys();
        return new Measure(
                new Criterion(name, type.name(), settings.version(), decider, question, validation),
                evaluator,
                settings.files());
    }

    private static EvaluatorType type(Setting setting) {
        String name = setting.text().required();
        return EvaluatorTypes.ALL.stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow(() -> setting.mistake("can't be `" + name + "`. "
                        + Names.suggest(
                                name,
                                EvaluatorTypes.ALL.stream()
                                        .map(EvaluatorType::name)
                                        .toList())));
    }

    private static Question question(Settings settings, Question own) {
        String rubric = settings.unversioned("rubric_text").text().orNull();
        return new Question(
                settings.unversioned("question")
                        .text()
                        .optional()
                        .map(String::strip)
                        .orElse(null),
                own.rubric() == null ? rubric : own.rubric(),
                own.scale(),
                own.passAt(),
                settings.unversioned("require_reason").flag().orElse(false));
    }

    private static Validation validation(Settings settings) {
        return new Validation(
                settings.get("min_labels").integer(1, Integer.MAX_VALUE).orElse(Validation.DEFAULT.minLabels()),
                settings.get("min_agreement").number(0, 1).orElse(Validation.DEFAULT.minAgreement()),
                settings.get("min_kappa").number(-1, 1).orElse(Validation.DEFAULT.minKappa()));
    }
}
