package proofroom.core.decision;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.label.Correction;
import proofroom.core.label.JudgeValidation;
import proofroom.core.model.Criterion;
import proofroom.core.model.Json;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.project.AcceptRules;
import proofroom.core.project.ReleaseRule;
import proofroom.core.run.CaseScore;
import proofroom.core.run.Summary;
import proofroom.core.statistics.PairedDifference;
import proofroom.core.statistics.Rate;
import proofroom.core.statistics.Tally;

/** Decides a release: holds each rule against its figures, then asks whether the verdicts behind them may be believed. */
public final class Release {
    private final Outline candidate;
    private final @Nullable CaseMatch match;
    private final AcceptRules accept;
    private final List<JudgeValidation> judges;

    /** @param judges the validation of each of the candidate's judges */
    public Release(Outline candidate, @Nullable Outline baseline, AcceptRules accept, List<JudgeValidation> judges) {
        this.candidate = candidate;
        this.match = baseline == null ? null : new CaseMatch(baseline, candidate);
        this.accept = accept;
        this.judges = judges;
    }

    /** @param rules at least one; those that need a baseline must have been given one */
    public Decision decide(List<ReleaseRule> rules) {
        Set<String> labels = new TreeSet<>(candidate.labels());
        if (match != null) {
            labels.addAll(match.baseline().labels());
        }
        judges.stream()
                .flatMap(judge -> judge.pairings().stream())
                .flatMap(pairing -> pairing.answers().labels().stream())
                .forEach(label -> labels.add(label.id()));
        var basis = new Decision.Basis(
                Decision.Evaluated.of(candidate.run()),
                match == null ? null : Decision.Evaluated.of(match.baseline().run()),
                new TreeMap<>(candidate.run().criteria().stream().collect(toMap(Criterion::name, Criterion::version))),
                accept,
                List.copyOf(labels));
        return new Decision(rules.stream().map(this::ruling).toList(), Instant.now(), basis);
    }

    private Ruling ruling(ReleaseRule rule) {
        boolean paired = rule.kind().needsBaseline();
        List<Result> results = (paired ? requireNonNull(match).paired() : candidate.results())
                .stream()
                        .filter(result -> rule.covers(result.item()))
                        .filter(result -> result.verdict(rule.criterion()).status() != Verdict.Status.NOT_APPLICABLE)
                        .toList();
        if (results.isEmpty() || (paired && pairs(rule, results).isEmpty())) {
            return Ruling.of(
                    rule,
                    Outcome.INSUFFICIENT_EVIDENCE,
                    paired ? "The rule applies to no case that both runs share." : "The rule applies to no item.",
                    paired
                            ? "Run both systems on the same cases, and evaluate them with the same expected values."
                            : "Check the rule's `where` and the cases' expected values, or add cases that it covers.");
        }
        List<Verdict> verdicts = Stream.concat(
                        results.stream(), paired ? requireNonNull(match).baselineOf(results) : Stream.empty())
                .map(result -> result.verdict(rule.criterion()))
                .toList();
        Ruling ruling = measured(rule, results);
        int leftOut = paired ? requireNonNull(match).unpaired().count() : 0;
        if (leftOut > 0) {
            ruling = ruling.noting(
                    "It leaves out " + Numbers.count(leftOut, "case") + " that the two runs do not share.");
        }
        return doubted(ruling, verdicts);
    }

    private Ruling measured(ReleaseRule rule, List<Result> results) {
        RuleCheck test = new RuleCheck(rule);
        List<Tally> cases = CaseScore.byCase(rule.criterion(), results).values().stream()
                .map(CaseScore::tally)
                .toList();
        Optional<Correction> correction = judgesOf(rule)
                .filter(judge -> rule.kind() == ReleaseRule.Kind.MIN_RATE && judge.isValidated() && isOwn(judge, rule))
                .findFirst()
                .flatMap(judge -> Correction.of(judge, candidate.run(), results));
        if (correction.isPresent()) {
            return test.correctedRate(cases, correction.get());
        }
        Ruling ruling =
                switch (rule.kind()) {
                    case MIN_RATE -> test.rate(cases);
                    case MAX_FAILURES -> test.failures(Rate.of(cases).items());
                    case MIN_MEAN, MAX_MEAN -> test.mean(Summary.of(rule.criterion(), results));
                    case MAX_DROP, BETTER -> test.difference(pairs(rule, results));
                };
        for (JudgeValidation judge :
                judgesOf(rule).filter(JudgeValidation::isValidated).toList()) {
            Rate wrong = judge.agreement().falsePasses();
            ruling = ruling.noting("It rests on the judge `%s`, whose false-pass rate is %s (%s)."
                    .formatted(
                            judge.criterion().name(),
                            Numbers.percent(wrong.value()),
                            Numbers.percents(wrong.interval())));
        }
        return ruling;
    }

    /** A failure stands while reviews are owed, since it was reached with all of them counted as passes. */
    private Ruling doubted(Ruling ruling, List<Verdict> verdicts) {
        ReleaseRule rule = ruling.rule();
        int owed = (int) verdicts.stream()
                .filter(verdict -> verdict.cause() == Verdict.Cause.UNLABELLED)
                .count();
        int byModel = (int) verdicts.stream().filter(Verdict::isModelLabelled).count();
        boolean waiting = owed > 0 && ruling.outcome() != Outcome.FAIL;
        JudgeValidation judge = judgesOf(rule)
                .filter(one -> !one.isValidated() && (isOwn(one, rule) || waiting))
                .findFirst()
                .orElse(null);
        if (judge != null) {
            String doubt = "The judge `%s` is %s. %s"
                    .formatted(judge.criterion().name(), Json.name(judge.status()), judge.reason());
            return ruling.forPeople(
                    doubt,
                    judge.nextStep(),
                    judge.owed() > 0
                            ? Integer.valueOf(judge.owed())
                            : judge.standing().moreLabels());
        }
        if (byModel > 0) {
            return ruling.forPeople(
                    "It rests on model-labelled reviews of " + Numbers.count(byModel, "item") + ".",
                    "Have a person label " + Numbers.count(byModel + owed, "item") + ".",
                    byModel + owed);
        }
        if (waiting && accept.require().isEmpty() && rule.criterion().equals(AcceptRules.CRITERION)) {
            return ruling.forPeople(
                    "Nothing is required, so every item is held.", "Name a criterion under `accept: require`.", null);
        }
        return waiting
                ? ruling.forPeople(
                        "People still owe an answer on " + Numbers.count(owed, "item") + ".",
                        "Label " + owed + " more.",
                        owed)
                : ruling;
    }

    private List<PairedDifference.Pair> pairs(ReleaseRule rule, List<Result> results) {
        return requireNonNull(match).scores(rule.criterion(), results).stream()
                .map(ScorePair::tallies)
                .toList();
    }

    private Stream<JudgeValidation> judgesOf(ReleaseRule rule) {
        List<String> criteria =
                rule.criterion().equals(AcceptRules.CRITERION) ? accept.require() : List.of(rule.criterion());
        return judges.stream()
                .filter(judge -> criteria.contains(judge.criterion().name()));
    }

    private static boolean isOwn(JudgeValidation judge, ReleaseRule rule) {
        return judge.criterion().name().equals(rule.criterion());
    }
}
