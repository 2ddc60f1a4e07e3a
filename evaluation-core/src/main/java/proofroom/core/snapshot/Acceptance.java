package proofroom.core.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import proofroom.core.model.Data;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.model.Verdict.Cause;
import proofroom.core.project.AcceptRules;

/**
 * Whether an item is accepted, as one more verdict: a pass is accepted, a failure rejected, and a missing one held. A
 * hold that a person can lift has the cause {@code UNLABELLED}.
 */
public final class Acceptance {
    private final Run run;
    private final AcceptRules rules;
    private final List<String> criteria;
    private final Set<String> advisory;

    /** Few items differ in what counts here, so each outcome is worked out and held once. */
    private final Map<List<Assessment>, Verdict> known = new ConcurrentHashMap<>();

    /** @param advisory the criteria whose judges are not validated */
    Acceptance(Run run, AcceptRules rules, Set<String> advisory) {
        this.run = run;
        this.rules = rules;
        this.criteria = rules.criteria();
        this.advisory = advisory;
    }

    public AcceptRules rules() {
        return rules;
    }

    /** @param item its assessment, by criterion */
    Verdict of(Function<String, Assessment> item) {
        List<Assessment> key = new ArrayList<>(criteria.size());
        criteria.forEach(name -> key.add(item.apply(name).bare()));
        return known.computeIfAbsent(key, same -> decide(item));
    }

    private Verdict decide(Function<String, Assessment> item) {
        List<Verdict> required = rules.require().stream()
                .map(name -> required(name, item.apply(name)))
                .toList();
        List<Verdict> all = Stream.concat(
                        required.stream(),
                        rules.reviewIfFailed().stream().map(name -> reviewed(name, item.apply(name))))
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

    private Verdict required(String name, Assessment verdict) {
        return byPeople(name, verdict)
                .orElseGet(() -> unvalidated(name, verdict).orElseGet(() -> byEvaluator(name, verdict)));
    }

    private Verdict reviewed(String name, Assessment verdict) {
        Verdict answer = byPeople(name, verdict).orElse(null);
        if (answer == null) {
            return verdict.failed() || verdict.cause() == Cause.EVALUATOR_ERROR
                    ? held("`%s` %s, so a person must look."
                            .formatted(name, verdict.failed() ? "failed" : "gave no answer"))
                    : unvalidated(name, verdict).orElseGet(() -> byEvaluator(name, verdict));
        }
        boolean overrules = answer.passed() && (verdict.failed() || verdict.cause() != null);
        return overrules && !verdict.people().reasoned()
                ? held("A person passed `" + name + "` against its evaluator, and has yet to give a reason.")
                : answer;
    }

    /** Letting an item through is a decision too, so this holds under {@code review_if_failed} as well. */
    private Optional<Verdict> unvalidated(String name, Assessment verdict) {
        boolean judged = verdict.isDecided() || verdict.cause() == Cause.EVALUATOR_ERROR;
        return judged && advisory.contains(name)
                ? Optional.of(held("`" + name + "` comes from a judge that is not validated."))
                : Optional.empty();
    }

    private static Optional<Verdict> byPeople(String name, Assessment verdict) {
        return switch (verdict.people().majority()) {
            case NONE -> Optional.empty();
            case TIE -> Optional.of(held("People are tied on `" + name + "`."));
            case FAIL -> Optional.of(Verdict.fail("A person failed `" + name + "`."));
            case PASS -> Optional.of(Verdict.pass(verdict.passed() ? "" : "A person passed `" + name + "`."));
        };
    }

    private Verdict byEvaluator(String name, Assessment verdict) {
        String reason =
                switch (verdict.status()) {
                    case PASS, NOT_APPLICABLE -> "";
                    case FAIL -> "`" + name + "` failed.";
                    case MISSING -> "`" + name + "` " + lack(name, requireNonNull(verdict.cause())) + ".";
                };
        Verdict said = new Verdict(verdict.status(), verdict.cause(), null, reason, Data.EMPTY);
        return verdict.modelLabelled() ? said.asModelLabelled() : said;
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
