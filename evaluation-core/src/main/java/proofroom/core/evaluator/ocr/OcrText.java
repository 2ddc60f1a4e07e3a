package proofroom.core.evaluator.ocr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.EvaluationContext;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Expected;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Session;
import proofroom.core.evaluator.Subject;
import proofroom.core.evaluator.ocr.engine.Engine;
import proofroom.core.evaluator.ocr.engine.TextLine;
import proofroom.core.evaluator.ocr.engine.TextReader;
import proofroom.core.evaluator.ocr.models.ChosenModels;
import proofroom.core.evaluator.ocr.models.OcrModel;
import proofroom.core.evaluator.ocr.models.OcrModels;
import proofroom.core.model.Data;
import proofroom.core.model.Json;
import proofroom.core.model.Mark;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;

/** Reads each picture, and looks there for the phrases that its case requires. */
public final class OcrText implements Evaluator {
    public static final EvaluatorType TYPE = new EvaluatorType("ocr_text", 2, OcrText::new);

    private final Roles roles;
    private final String textField;
    private final Requirement requirement;
    private final ChosenModels choice;
    private @Nullable Legibility legibility;

    private OcrText(Settings settings) {
        roles = Roles.read(settings);
        textField = settings.get("text_field").text().orElse("required_text");
        requirement = new Requirement(
                settings.get("min_coverage").number(0, 1).orElse(1.0),
                settings.get("max_extra_characters")
                        .integer(0, Integer.MAX_VALUE)
                        .orNull());
        choice = new OcrModels(settings.machine())
                .choose(settings.get("engine").choice(Engine.class).orNull(), languages(settings.get("languages")));
        settings.affects("engine", choice.version());
    }

    private static List<String> languages(Setting setting) {
        List<String> codes = setting.texts().orElse(List.of("eng"));
        if (codes.isEmpty() || !codes.stream().allMatch(OcrModel::isLanguageCode)) {
            throw setting.mistake("must be a list of three-letter codes, such as [eng] or [kor, eng].");
        }
        return codes.stream().distinct().toList();
    }

    @Override
    public List<String> expectedKeys() {
        return List.of(textField);
    }

    @Override
    public void check(Expected expected) {
        for (String phrase : expected.texts(textField)) {
            legibility().lackingScript(phrase).ifPresent(script -> {
                throw expected.mistake(
                        textField,
                        ("has “%s”, whose %s letters %s can't read. Add their language to `languages` of the `ocr_text`"
                                        + " evaluator, as in [kor, eng]. `proofroom models list` gives the codes.")
                                .formatted(phrase, script, modelNames()));
            });
        }
    }

    /** Not read with the settings, since opening a project needs no model. */
    private synchronized Legibility legibility() {
        if (legibility == null) {
            legibility = Legibility.of(choice.characters());
        }
        return legibility;
    }

    private String modelNames() {
        return String.join(" with ", choice.modelNames());
    }

    @Override
    public Session open(EvaluationContext context) {
        TextReader reader = choice.open();
        return new Session() {
            @Override
            public Verdict evaluate(Subject subject) throws InterruptedException {
                return judge(subject, reader);
            }

            @Override
            public void close() {
                reader.close();
            }
        };
    }

    private Verdict judge(Subject subject, TextReader reader) throws InterruptedException {
        // The cases of an imported run come from no dataset, so nothing has checked them.
        check(subject.expected());
        List<String> required = subject.expected().texts(textField).stream()
                .filter(phrase -> new Letters(phrase).size() > 0)
                .toList();
        if (required.isEmpty()) {
            return Verdict.notApplicable("The case requires no text.");
        }
        return subject.everyFile(
                roles,
                "image",
                file -> file.record().kind() == Kind.IMAGE,
                named -> verdict(required, reader.read(named.file().flattened()), named.index()));
    }

    private Verdict verdict(List<String> required, List<TextLine> lines, int file) {
        Coverage coverage =
                Coverage.of(required, lines.stream().map(TextLine::text).toList());
        var evidence = new OcrEvidence(
                choice.engine(),
                choice.modelNames(),
                lines,
                coverage.phrases(),
                coverage.extraText(),
                coverage.extraCharacters());
        Verdict.Status status = requirement.metBy(coverage) ? Verdict.Status.PASS : Verdict.Status.FAIL;
        String lacking = legibility()
                .lackingLetters(required)
                .map(letters -> " " + modelNames() + " can't read " + letters + ".")
                .orElse("");
        String reason = requirement.explain(coverage) + lacking + " Read by " + Json.name(choice.engine()) + ".";
        return new Verdict(status, null, coverage.share(), reason, Data.from(evidence))
                .withMarks(lines.stream()
                        .map(line -> Mark.of(file, line.text(), line.box()))
                        .toList());
    }
}
