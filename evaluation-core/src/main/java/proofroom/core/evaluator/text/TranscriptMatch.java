package proofroom.core.evaluator.text;

import java.util.List;
import proofroom.core.evaluator.Check;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Subject;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;

/** Compares what a system wrote with a reference transcript. */
public final class TranscriptMatch implements Check {
    public static final EvaluatorType TYPE = new EvaluatorType("transcript_match", 1, TranscriptMatch::new);

    private final String referenceField;
    private final OutputField field;
    private final ErrorRate rate;

    private TranscriptMatch(Settings settings) {
        referenceField = settings.get("reference_field").text().orElse("transcript");
        field = OutputField.read(settings);
        rate = ErrorRate.read(settings);
    }

    @Override
    public List<String> expectedKeys() {
        return List.of(referenceField);
    }

    @Override
    public Verdict evaluate(Subject subject) {
        String reference = String.join(" ", subject.expected().texts(referenceField));
        return field.checkText(subject, text -> rate.judge(reference, text));
    }
}
