package proofroom.core.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Data;
import proofroom.core.model.Result;
import proofroom.core.statistics.Mean;
import proofroom.core.statistics.Rate;
import proofroom.core.system.files.Folders;

/**
 * One criterion over some results. Smoke cases count in nothing here.
 *
 * @param mean of each case's mean score; null where nothing has a score
 * @param pooledErrorRate all errors over all reference words, for a criterion that counts them
 * @param modelLabelled how many of the verdicts rest on a model's labels
 */
public record Summary(
        String criterion,
        Rate rate,
        @Nullable Mean mean,
        @Nullable Double pooledErrorRate,
        int modelLabelled) {
    public static Summary of(String criterion, List<Result> results) {
        Collection<CaseScore> cases = CaseScore.byCase(criterion, results).values();
        double[] scores =
                cases.stream().flatMapToDouble(score -> score.mean().stream()).toArray();
        Rate rate = Rate.of(cases.stream().map(CaseScore::tally).toList());
        Mean mean = scores.length == 0 ? null : Mean.of(scores, cases.stream().allMatch(CaseScore::isComplete));
        long byModel = results.stream()
                .filter(result ->
                        !result.item().smoke() && result.verdict(criterion).isModelLabelled())
                .count();
        return new Summary(criterion, rate, mean, mean == null ? null : pooled(criterion, results), (int) byModel);
    }

    /** Whether the mean says more than the rate does. Scores of only 0 and 1 repeat it, with a cruder interval. */
    public boolean hasTellingMean() {
        return mean != null
                && (pooledErrorRate != null || rate.value() == null || Math.abs(mean.value() - rate.value()) > 1e-9);
    }

    /** The results for each value of each metadata key that has a few, in the values' order. */
    public static Map<String, SortedMap<String, List<Result>>> slices(List<Result> results) {
        int mostValues = 24;
        Map<String, SortedMap<String, List<Result>>> slices = new LinkedHashMap<>();
        for (Result result : results) {
            result.item().metadata().forEach((key, value) -> {
                var values = slices.computeIfAbsent(key, k -> new TreeMap<>(Comparator.comparing(Folders::naturalKey)));
                if (values.size() <= mostValues) {
                    values.computeIfAbsent(value, v -> new ArrayList<>()).add(result);
                }
            });
        }
        slices.values().removeIf(values -> values.size() < 2 || values.size() > mostValues);
        return slices;
    }

    private static @Nullable Double pooled(String criterion, List<Result> results) {
        long errors = 0;
        long length = 0;
        for (Result result : results) {
            Data evidence = result.verdict(criterion).evidence();
            if (!result.item().smoke() && evidence.json().contains("reference_length")) {
                JsonNode counts = evidence.tree();
                errors += counts.path("errors").asLong();
                length += counts.path("reference_length").asLong();
            }
        }
        return length == 0 ? null : (double) errors / length;
    }
}
