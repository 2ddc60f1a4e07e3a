package proofroom.core.decision;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import proofroom.core.model.Data;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.model.Verdict.Cause;
import proofroom.core.project.AcceptRules;

/**
 * Whether an item is accepted, as one more verdict: a pass is accepted, a failure rejected, and a missing one held. A
 * hold that a person can lift has the cause {@code UNLABELLED}.
 *
 * @param advisory the criteria whose judges are not validated
 */
public record Acceptance(Run run, AcceptRules rules, Set<String> advisory) {

    /** Gives each result its verdict under {@link AcceptRules#CRITERION}. */
    public List<Result> over(List<Result> results) {
        // Few of them differ, so they are held once.
        Map<Verdict, Verdict> seen = new HashMap<>();
        Map<Map<String, Verdict>, Map<String, Verdict>> sets = new HashMap<>();
        List<Result> accepted = new ArrayList<>(results.size());
        for (Result result : results) {
            Map<String, Verdict> verdicts = new HashMap<>(result.verdicts());
            verdicts.put(AcceptRules.CRITERION, seen.computeIfAbsent(of(result), same -> same));
            accepted.add(new Result(
                    result.position(),
                    result.item(),
                    sets.computeIfAbsent(Map.copyOf(verdicts), same -> same),
                    result.answers()));
        }
        return accepted;
    }

    /** Those of the criteria that have a model-labelled verdict among the results. */
    public static Set<String> modelLabelled(List<Result> results) {
        Set<String> criteria = new HashSet<>();
        results.forEach(result -> result.verdicts().forEach((name, verdict) -> {
            if (verdict.isModelLabelled() && !result.item().smoke()) {
                criteria.add(name);
            }
        }));
        return criteria;
    }

    private Verdict of(Result result) {
        List<Verdict> required =
                rules.require().stream().map(name -> required(name, result)).toList();
        List<Verdict> all = Stream.concat(
                        required.stream(), rules.reviewIfFailed().stream().map(name -> reviewed(name, result)))
                .toList();
        List<Verdict> failures = all.stream().filter(Verdict::failed).toList();
        if (!failures.isEmpty()) {
            return marked(Verdict.fail(reasons(failures)), failures.stream().allMatch(Verdict::isModelLabelled));
        }
        List<Verdict> holds =
                all.stream().filter(verdict -> verdict.cause() != null).toList();
        if (!holds.isEmpty()) {
            boolean forPerson = holds.stream().anyMatch(hold -> hold.cause() == Cause.UNLABELLED);
            return Verdict.missing(
                    forPerson ? Cause.UNLABELLED : requireNonNull(holds.get(0).cause()), reasons(holds));
        }
        if (required.stream().noneMatch(Verdict::passed)) {
            return held("No required criterion applies to this item.");
        }
        return marked(
                Verdict.pass(("Every required criterion passed. " + reasons(all)).strip()),
                all.stream().anyMatch(Verdict::isModelLabelled));
    }

    private Verdict required(String name, Result result) {
        Verdict verdict = result.verdict(name);
        boolean judged = verdict.passed() || verdict.failed() || verdict.cause() == Cause.EVALUATOR_ERROR;
        return byPeople(name, result)
                .orElseGet(() -> judged && advisory.contains(name)
                        ? held("`" + name + "` comes from a judge that is not validated.")
                        : byEvaluator(name, verdict));
    }

    private Verdict reviewed(String name, Result result) {
        Verdict verdict = result.verdict(name);
        Verdict answer = byPeople(name, result).orElse(null);
        if (answer == null) {
            return verdict.failed() || verdict.cause() == Cause.EVALUATOR_ERROR
                    ? held("`%s` %s, so a person must look."
                            .formatted(name, verdict.failed() ? "failed" : "gave no answer"))
                    : byEvaluator(name, verdict);
        }
        boolean overrules = answer.passed() && (verdict.failed() || verdict.cause() != null);
        return overrules && !result.answers(name).ofPeople().hasReason()
                ? held("A person passed `" + name + "` against its evaluator, and has yet to give a reason.")
                : answer;
    }

    private static Optional<Verdict> byPeople(String name, Result result) {
        return switch (result.answers(name).ofPeople().majority()) {
            case NONE -> Optional.empty();
            case TIE -> Optional.of(held("People are tied on `" + name + "`."));
            case FAIL -> Optional.of(Verdict.fail("A person failed `" + name + "`."));
            case PASS ->
                Optional.of(Verdict.pass(result.verdict(name).passed() ? "" : "A person passed `" + name + "`."));
        };
    }

    private Verdict byEvaluator(String name, Verdict verdict) {
        String reason =
                switch (verdict.status()) {
                    case PASS, NOT_APPLICABLE -> "";
                    case FAIL -> "`" + name + "` failed.";
                    case MISSING -> "`" + name + "` " + lack(name, requireNonNull(verdict.cause())) + ".";
                };
        Verdict said = new Verdict(verdict.status(), verdict.cause(), null, reason, Data.EMPTY);
        return verdict.isModelLabelled() ? said.asModelLabelled() : said;
    }

    private String lack(String name, Cause cause) {
        return switch (cause) {
            case UNLABELLED -> "is waiting for a review";
            case FILE_ABSENT -> "has no file to look at";
            case SYSTEM_ERROR -> "has no output to look at";
            case EVALUATOR_ERROR -> "gave no answer";
            case NOT_REACHED ->
                run.criterion(name).isPresent() ? "was not reached" : "is newer than this run's evaluation";
        };
    }

    private static Verdict held(String reason) {
        return Verdict.missing(Cause.UNLABELLED, reason);
    }

    private static Verdict marked(Verdict verdict, boolean byModel) {
        return byModel
                ? Verdict.of(verdict.passed(), verdict.reason() + " This rests on model-labelled reviews.")
                        .asModelLabelled()
                : verdict;
    }

    private static String reasons(List<Verdict> verdicts) {
        return verdicts.stream()
                .map(Verdict::reason)
                .filter(reason -> !reason.isEmpty())
                .collect(joining(" "));
    }
}
