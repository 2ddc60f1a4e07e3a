package proofroom.core.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Expected;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.Item;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.MediaRecord.Role;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.project.Measure;
import proofroom.core.project.Project;
import proofroom.core.textfile.Names;

/** Watches an evaluation's results for signs of a mistake that no one verdict shows. */
final class RunWarnings {
    private final Project project;
    private final List<String> given = new CopyOnWriteArrayList<>();
    private final Set<String> changedCases = new LinkedHashSet<>();
    private final Set<String> removedCases = new LinkedHashSet<>();
    private final Set<String> applied = new HashSet<>();
    private final Map<String, String> firstItemByDigest = new HashMap<>();
    private final Set<String> twins = new TreeSet<>();
    private @Nullable Case example;

    RunWarnings(Project project) {
        this.project = project;
    }

    void add(String note) {
        given.add(note);
    }

    void expectedChanged(String caseId) {
        changedCases.add(caseId);
    }

    void caseRemoved(String caseId) {
        removedCases.add(caseId);
    }

    void see(Result result) {
        Item item = result.item();
        example = item.testCase();
        result.verdicts().forEach((criterion, verdict) -> {
            if (verdict.status() != Verdict.Status.NOT_APPLICABLE) {
                applied.add(criterion);
            }
        });
        for (MediaRecord file : item.media()) {
            String first =
                    file.role() == Role.OUTPUT ? firstItemByDigest.putIfAbsent(file.sha256(), item.name()) : null;
            if (first != null && !first.equals(item.name())) {
                twins.add(first);
                twins.add(item.name());
            }
        }
    }

    List<String> all() {
        List<String> warnings = new ArrayList<>(given);
        if (!changedCases.isEmpty()) {
            warnings.add("The expected values have changed since the last evaluation, for: " + Names.some(changedCases)
                    + ".");
        }
        if (!removedCases.isEmpty()) {
            warnings.add("These cases have left the dataset, and like smoke cases count in nothing: "
                    + Names.some(removedCases) + ".");
        }
        if (!twins.isEmpty()) {
            warnings.add(
                    ("%d outputs share a digest with another, so they are identical: %s. A safety filter or a stuck seed"
                                    + " does that.")
                            .formatted(twins.size(), Names.some(twins)));
        }
        for (Measure measure : project.measures()) {
            if (example != null && !applied.contains(measure.criterion().name())) {
                warnings.add(
                        "`" + measure.criterion().name() + "` applies to no case. " + likelyCause(measure, example));
            }
        }
        return warnings;
    }

    private String likelyCause(Measure measure, Case testCase) {
        List<String> keys = measure.evaluator().expectedKeys();
        for (String key : keys) {
            if (new Expected(testCase).get(key).isPresent()) {
                return "Its `expected." + key + "` is empty.";
            }
            Map<String, Data> groups = new TreeMap<>(
                    Map.of("", testCase.input(), "expected.", testCase.expected(), "metadata.", testCase.metadata()));
            for (Map.Entry<String, Data> group : groups.entrySet()) {
                Optional<String> near =
                        Names.nearest(key, group.getValue().asTexts().keySet());
                if (near.isPresent()) {
                    return "The dataset has `%s%s`: name it `expected.%s`.".formatted(group.getKey(), near.get(), key);
                }
            }
        }
        String remedy = project.dataset() == null ? "Add a dataset with it." : "Add it to the dataset.";
        return keys.isEmpty() ? "Its verdicts say why." : "It reads `expected." + keys.get(0) + "`. " + remedy;
    }
}
