package proofroom.core.evaluator.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Session;
import proofroom.core.evaluator.Subject;
import proofroom.core.evaluator.Workbench;
import proofroom.core.evaluator.judge.Transcriber;
import proofroom.core.evaluator.judge.server.NoAnswerException;
import proofroom.core.model.Access;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;

/** Compares a reference transcript with what a system wrote, or with what a transcriber hears in its sound. */
public final class TranscriptMatch implements Evaluator {
    public static final EvaluatorType TYPE = new EvaluatorType("transcript_match", 1, TranscriptMatch::new);

    private final String referenceField;
    private final OutputField field;
    private final @Nullable Transcriber transcriber;
    private final Roles roles;
    private final ErrorRate rate;
    private final int concurrency;

    private TranscriptMatch(Settings settings) {
        referenceField = settings.get("reference_field").text().orElse("transcript");
        field = OutputField.read(settings);
        transcriber =
                settings.get("transcriber").section().map(Transcriber::read).orElse(null);
        if (transcriber != null && field.key() != null) {
            throw settings.get("transcriber").mistake("can't be given with `output_field`. Remove one.");
        }
        roles = Roles.read(settings);
        rate = ErrorRate.read(settings);
        concurrency = settings.unversioned("concurrency").integer(1, 256).orElse(4);
    }

    @Override
    public List<String> expectedKeys() {
        return List.of(referenceField);
    }

    @Override
    public List<Access> access() {
        return transcriber == null ? List.of() : List.of(transcriber.access());
    }

    @Override
    public Session open(Workbench workbench) {
        Transcriber listener = transcriber;
        if (listener == null) {
            return subject -> field.checkText(subject, text -> judge(subject, text));
        }
        return new Session() {
            @Override
            public Verdict evaluate(Subject subject) throws InterruptedException {
                return subject.everyFile(roles, "sound", file -> file.facts().hasAudio(), named -> {
                    try {
                        return judge(subject, listener.transcribe(named.file(), workbench.memo()));
                    } catch (NoAnswerException e) {
                        return Verdict.missing(
                                Verdict.Cause.EVALUATOR_ERROR, "The sound was not transcribed. " + e.getMessage());
                    }
                });
            }

            @Override
            public int concurrency() {
                return concurrency;
            }
        };
    }

    private Verdict judge(Subject subject, String text) {
        return rate.judge(String.join(" ", subject.expected().texts(referenceField)), text);
    }
}
