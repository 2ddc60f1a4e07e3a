package proofroom.core.label;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import proofroom.core.model.Answers;
import proofroom.core.model.Criterion;
import proofroom.core.model.Label;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.project.Project;

/** Lays today's labels over stored results. */
public final class Overlay {
    private Overlay() {}

    /**
     * A criterion of a run, asked as the project asks it now. The question and the bar for validation are no part of an
     * evaluator's version, so an edit to them applies to old runs at once.
     */
    public static Criterion today(Criterion then, Project project) {
        return project.criteria().stream()
                .filter(now -> now.name().equals(then.name()))
                .findFirst()
                .map(now -> now.version().equals(then.version()) ? now : then.askedAs(now))
                .orElse(then);
    }

    /**
     * Gives each result its answers, and each review that was owed the verdict that they make. An evaluator's own
     * verdict is never replaced.
     *
     * @param labels the oldest first
     */
    public static List<Result> apply(List<Result> stored, List<Criterion> criteria, List<Label> labels) {
        if (labels.isEmpty()) {
            return stored;
        }
        Map<String, List<Label>> byDigest =
                labels.stream().collect(groupingBy(label -> label.target().digest()));
        Map<String, String> keys = criteria.stream()
                .collect(
                        toMap(Criterion::name, criterion -> criterion.question().key()));
        return stored.stream()
                .map(result -> {
                    List<Label> own = byDigest.get(result.item().digest());
                    return own == null ? result : labelled(result, criteria, keys, own);
                })
                .toList();
    }

    private static Result labelled(
            Result result, List<Criterion> criteria, Map<String, String> keys, List<Label> labels) {
        Map<String, Verdict> verdicts = new HashMap<>(result.verdicts());
        Map<String, Answers> answers = new HashMap<>();
        for (Criterion criterion : criteria) {
            String name = criterion.name();
            var target = new Label.Target(
                    name,
                    requireNonNull(keys.get(name)),
                    result.item().id(),
                    result.item().digest());
            List<Label> history = labels.stream()
                    .filter(label -> label.target().equals(target))
                    .toList();
            Answers given = Answers.of(history, criterion.question().passAt());
            if (!given.labels().isEmpty()) {
                answers.put(name, given);
                if (result.verdict(name).cause() == Verdict.Cause.UNLABELLED) {
                    verdicts.put(name, verdict(given));
                }
            }
        }
        return new Result(result.position(), result.item(), Map.copyOf(verdicts), Map.copyOf(answers));
    }

    private static Verdict verdict(Answers answers) {
        String said = (answers.modelLabelled() ? "Model-labelled. " : "")
                + answers.deciding().labels().stream().map(Overlay::words).collect(joining("; "));
        if (answers.majority() == Answers.Majority.TIE) {
            return Verdict.missing(Verdict.Cause.UNLABELLED, "The answers are tied. " + said);
        }
        Verdict given = Verdict.of(answers.majority() == Answers.Majority.PASS, said);
        Verdict verdict = answers.modelLabelled() ? given.asModelLabelled() : given;
        OptionalDouble level = answers.meanLevel();
        return level.isPresent() ? verdict.withScore(level.getAsDouble()) : verdict;
    }

    private static String words(Label label) {
        return label.author() + ": " + label.answer().word()
                + (label.reason().isEmpty() ? "" : " (" + label.reason() + ")");
    }
}
