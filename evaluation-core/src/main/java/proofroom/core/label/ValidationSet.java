package proofroom.core.label;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import proofroom.core.model.Answers;
import proofroom.core.model.Criterion;
import proofroom.core.model.Label;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Sample;
import proofroom.core.model.Sighting;
import proofroom.core.model.Verdict;
import proofroom.core.store.Store;

/**
 * The labels that may validate a criterion's judges: people's blind ones, where they cover all of a sample or of a run.
 * Any smaller choice of items could have been made to suit the judge.
 *
 * @param members by the item that they are about
 * @param begun the further items that have been labelled in unfinished samples
 * @param owed how many items of unfinished samples have no label yet
 * @param leftOut how many items have blind labels that are in no finished sample or run
 */
record ValidationSet(Map<Label.Target, Member> members, List<Member> begun, int owed, int leftOut) {
    private static final int PAGE = 250;

    /**
     * @param runs those that it was drawn from, or that were labelled whole with it
     * @param answers none where all who saw it skipped it
     * @param sightings the item in every evaluation that had it, the latest first
     */
    record Member(Set<String> runs, Answers answers, List<Sighting> sightings) {}

    static ValidationSet of(Store store, Criterion criterion) {
        Map<Label.Target, List<Label>> labelled = store.labels().blindOf(criterion).stream()
                .collect(groupingBy(Label::target, HashMap::new, Collectors.toList()));
        labelled.values().removeIf(history -> Label.standing(history).isEmpty());
        String key = criterion.question().key();
        Function<Result, Label.Target> targetOf = result -> new Label.Target(
                criterion.name(), key, result.item().id(), result.item().digest());
        List<Sighting> seen = store.results()
                .withDigests(
                        labelled.keySet().stream().map(Label.Target::digest).collect(toSet()));

        Map<Label.Target, Set<String>> counted = new LinkedHashMap<>();
        Map<Label.Target, Set<String>> begun = new LinkedHashMap<>();
        int owed = 0;
        for (Sample sample : Sampler.samplesOf(store, criterion)) {
            long lacking = sample.entries().stream()
                    .filter(entry -> !labelled.containsKey(sample.target(entry)))
                    .count();
            owed += (int) lacking;
            Map<Label.Target, Set<String>> into = lacking == 0 ? counted : begun;
            sample.entries().stream()
                    .filter(entry -> labelled.containsKey(sample.target(entry)))
                    .forEach(entry -> into.computeIfAbsent(sample.target(entry), t -> new TreeSet<>())
                            .add(entry.run()));
        }
        for (String runId : seen.stream().map(Sighting::run).distinct().toList()) {
            Run run = store.runs().find(runId).orElseThrow();
            for (Label.Target target : wholeRun(store, run, criterion.name(), targetOf, labelled.keySet())) {
                counted.computeIfAbsent(target, t -> new TreeSet<>()).add(runId);
            }
        }

        Map<Label.Target, List<Sighting>> sightings =
                seen.stream().collect(groupingBy(one -> targetOf.apply(one.result())));
        BiFunction<Label.Target, Set<String>, Member> member = (target, runs) -> new Member(
                runs,
                Answers.of(
                        requireNonNull(labelled.get(target)),
                        criterion.question().passAt()),
                sightings.getOrDefault(target, List.of()));
        Map<Label.Target, Member> members = new LinkedHashMap<>();
        counted.forEach((target, runs) -> members.put(target, member.apply(target, runs)));
        begun.keySet().removeAll(counted.keySet());
        return new ValidationSet(
                members,
                begun.entrySet().stream()
                        .map(one -> member.apply(one.getKey(), one.getValue()))
                        .toList(),
                owed,
                labelled.size() - members.size());
    }

    /** A run's items if all are labelled, and otherwise none. It reads no further than the first that is not. */
    private static List<Label.Target> wholeRun(
            Store store,
            Run run,
            String criterion,
            Function<Result, Label.Target> targetOf,
            Set<Label.Target> labelled) {
        List<Label.Target> targets = new ArrayList<>();
        for (int from = 0; from < run.size(); from += PAGE) {
            for (Result result : store.results().of(run, from, from + PAGE)) {
                if (result.item().smoke()) {
                    continue;
                }
                Label.Target target = targetOf.apply(result);
                if (labelled.contains(target)) {
                    targets.add(target);
                } else if (Sampler.canBeLabelled(result, criterion)
                        || (result.verdict(criterion).cause() == Verdict.Cause.NOT_REACHED
                                && run.status() != Run.Status.COMPLETE)) {
                    return List.of();
                }
            }
        }
        return targets;
    }
}
