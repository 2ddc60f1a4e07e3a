package proofroom.core.run;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Criterion;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.project.AcceptRules;

/**
 * A run as it reads today: its stored verdicts, with people's answers and each item's acceptance laid over them.
 *
 * @param summaries one for each criterion, in the project's order
 * @param advisory the criteria whose judges are not validated, and so decide nothing
 * @param generationS the mean time that the system took for an output; null where that is not known
 */
public record Scorecard(
        Run run,
        List<Result> results,
        List<Summary> summaries,
        Set<String> advisory,
        @Nullable Double generationS) {
    public static Scorecard of(Run run, List<Result> results, Set<String> advisory) {
        boolean hasAcceptance = !results.isEmpty() && results.get(0).verdicts().containsKey(AcceptRules.CRITERION);
        List<Summary> summaries = Stream.concat(
                        run.criteria().stream().map(Criterion::name),
                        hasAcceptance ? Stream.of(AcceptRules.CRITERION) : Stream.empty())
                .map(criterion -> Summary.of(criterion, results))
                .toList();

        return new Scorecard(run, results, summaries, advisory, generationS(results));
    }

    public static @Nullable Double generationS(List<Result> results) {
        OptionalDouble seconds = results.stream()
                .flatMap(result -> Stream.ofNullable(result.item().output().latencyS()))
                .mapToDouble(Double::doubleValue)
                .average();
        return seconds.isPresent() ? seconds.getAsDouble() : null;
    }
}
