package proofroom.core.decision;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import proofroom.core.model.Criterion;
import proofroom.core.model.Result;
import proofroom.core.run.CaseScore;

/** Two runs' cases, matched by id. */
final class CaseMatch {
    private final Outline baseline;
    private final Outline candidate;
    private final List<Result> paired;
    private final Map<String, Map<String, CaseScore>> baselineScores = new HashMap<>();
    private final Unpaired unpaired;

    CaseMatch(Outline baseline, Outline candidate) {
        this.baseline = baseline;
        this.candidate = candidate;
        List<String> onlyCandidate = new ArrayList<>();
        List<String> otherInput = new ArrayList<>();
        List<String> otherExpected = new ArrayList<>();
        Set<String> alike = new HashSet<>();
        ids(candidate).forEach(id -> {
            Outline.Posed before = baseline.posed().get(id);
            Outline.Posed now = requireNonNull(candidate.posed().get(id));
            if (before == null) {
                onlyCandidate.add(id);
            } else if (!before.sameInput(now)) {
                otherInput.add(id);
            } else if (!before.expected().equals(now.expected())) {
                otherExpected.add(id);
            } else {
                alike.add(id);
            }
        });
        List<String> onlyBaseline =
                ids(baseline).filter(id -> !candidate.posed().containsKey(id)).toList();
        unpaired = new Unpaired(onlyBaseline, onlyCandidate, otherInput, otherExpected);
        paired = candidate.results().stream()
                .filter(result -> alike.contains(result.item().id()))
                .toList();
    }

    Outline baseline() {
        return baseline;
    }

    /** The candidate's results for the cases that asked the same of both runs. */
    List<Result> paired() {
        return paired;
    }

    /** The baseline's results for the same cases as some of the candidate's. */
    Stream<Result> baselineOf(List<Result> some) {
        Set<String> ids = some.stream().map(result -> result.item().id()).collect(toSet());
        return baseline.results().stream()
                .filter(result -> ids.contains(result.item().id()));
    }

    Unpaired unpaired() {
        return unpaired;
    }

    /** Whether both runs measured these criteria with the same evaluators. */
    boolean measuredAlike(List<String> criteria) {
        return criteria.stream().allMatch(name -> {
            Optional<String> before = baseline.run().criterion(name).map(Criterion::version);
            return before.isPresent()
                    && before.equals(candidate.run().criterion(name).map(Criterion::version));
        });
    }

    /** The cases of some of the paired results, each with its scores in both runs. */
    List<ScorePair> scores(String criterion, List<Result> some) {
        Map<String, CaseScore> before =
                baselineScores.computeIfAbsent(criterion, name -> CaseScore.byCase(name, baseline.results()));
        return ScorePair.of(before, CaseScore.byCase(criterion, some));
    }

    private static Stream<String> ids(Outline outline) {
        return outline.results().stream().map(result -> result.item().id()).distinct();
    }
}
