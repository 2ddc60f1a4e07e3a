package proofroom.core.evaluator.custom;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.EvaluationContext;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Scales;
import proofroom.core.evaluator.Session;
import proofroom.core.evaluator.Subject;
import proofroom.core.model.Question;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;
import proofroom.core.store.Store;

/** Scores that another tool computed, read from a table. */
public final class ImportedScore implements Evaluator {
    public static final EvaluatorType TYPE = new EvaluatorType("imported_score", 1, ImportedScore::new);

    private final Path file;
    private final String column;
    private final @Nullable Double atLeast;
    private final @Nullable Double atMost;
    private final Question question;
    private final Supplier<ScoreTable> table;

    private ImportedScore(Settings settings) {
        file = settings.get("file").path().required();
        column = settings.get("column").text().required();
        atLeast = settings.get("pass_at").number().orNull();
        atMost = settings.get("pass_at_most").number().orNull();
        if (atLeast == null && atMost == null) {
            throw settings.missing("pass_at", "pass_at_most");
        }
        if (atLeast != null && atMost != null && atLeast > atMost) {
            throw settings.get("pass_at_most").mistake("is under `pass_at`, so nothing could pass. Remove one.");
        }
        question = Scales.read(settings.unversioned("scale"), settings.unversioned("label_pass_at"), null);
        table = load(settings);
    }

    /** Scores are often still being made, so a table that is absent or faulty stops a run but lets the project open. */
    private Supplier<ScoreTable> load(Settings settings) {
        try {
            ScoreTable scores = new ScoreTable(file, column);
            settings.affects("scores", scores.digest());
            return () -> scores;
        } catch (SetupException e) {
            return () -> {
                throw e;
            };
        }
    }

    @Override
    public Session open(EvaluationContext context) {
        ScoreTable scores = table.get();
        return new Session() {
            @Override
            public Verdict evaluate(Subject subject) {
                OptionalDouble score = scores.find(subject.system(), subject.item());
                return score.isPresent() ? verdict(score.getAsDouble()) : unscored(subject);
            }

            /** The row is chosen by system, id and sample, none of which is in an item's digest. */
            @Override
            public boolean cacheable() {
                return false;
            }
        };
    }

    /** Which of a system's outputs the scores are for. */
    public ScoredOutputs scoredOutputs(Store store, String system, String version) {
        return new ScoredOutputs(store, table.get(), system, version, String.valueOf(file.getFileName()));
    }

    private Verdict verdict(double score) {
        String found = column + " is " + plain(score);
        if (atLeast != null && score < atLeast) {
            return Verdict.fail(found + ", under " + plain(atLeast) + ".").withScore(score);
        }
        if (atMost != null && score > atMost) {
            return Verdict.fail(found + ", over " + plain(atMost) + ".").withScore(score);
        }
        return Verdict.pass(found + ".").withScore(score);
    }

    private Verdict unscored(Subject subject) {
        return Verdict.missing(
                Verdict.Cause.EVALUATOR_ERROR,
                "%s has no `%s` for `%s` of system `%s`. Add it, and evaluate the run again."
                        .formatted(file.getFileName(), column, subject.item().name(), subject.system()));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    @Override
    public Question question() {
        return question;
    }
}
