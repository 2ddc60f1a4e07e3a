package proofroom.core.run;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Case;
import proofroom.core.model.Item;
import proofroom.core.model.Output;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.model.Slot;
import proofroom.core.project.Project;
import proofroom.core.store.Store;
import proofroom.core.system.SystemUnderTest;

/** The dataset as it is now, set against the cases that one run was made for. */
public final class TodaysCases {
    private final Map<String, Case> byId = new LinkedHashMap<>();
    private final List<String> recordedIds;
    private final Optional<SystemUnderTest> system;
    private final boolean related;
    private @Nullable Set<List<@Nullable String>> smokeReplies;

    /** @throws SetupException where the dataset can't be read */
    public TodaysCases(Project project, Store store, Run run) {
        project.cases().orElse(List.of()).forEach(testCase -> byId.put(testCase.id(), testCase));
        recordedIds = byId.isEmpty() ? List.of() : store.runs().caseIds(run.id());
        system = project.systems().stream()
                .filter(one -> one.name().equals(run.system()))
                .findFirst();
        related = recordedIds.stream().anyMatch(byId::containsKey);
    }

    /** Whether there is a dataset, and it has none of the run's cases. */
    public boolean areAllOthers() {
        return !byId.isEmpty() && !related;
    }

    public Optional<Case> named(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /**
     * An item's case with today's expected values, metadata and smoke flag. Its input stays the one that its output was
     * made for. A case that has left the dataset counts in nothing, as a smoke case does.
     */
    public Case of(Item item) {
        Case then = item.testCase();
        Case now = byId.get(item.id());
        if (now == null) {
            return related ? then.asSmoke() : then;
        }
        Case asked = item.output().equals(Output.NOT_REACHED) ? now : then;
        boolean smoke = now.smoke() || (then.smoke() && isSmokeReply(item));
        return new Case(now.id(), asked.input(), now.expected(), now.metadata(), asked.media(), smoke);
    }

    /** The items that the dataset's newer cases would have given the run. */
    public List<Slot> added() {
        Set<String> known = new HashSet<>(recordedIds);
        int samples = system.map(SystemUnderTest::samples).orElse(1);
        return byId.values().stream()
                .filter(testCase -> related && !known.contains(testCase.id()))
                .flatMap(testCase -> Slot.numbered(testCase, samples))
                .toList();
    }

    private boolean isSmokeReply(Item item) {
        if (smokeReplies == null) {
            smokeReplies = system.map(one -> one.source().smokeReplies()).orElse(Set.of());
        }
        return smokeReplies.contains(Arrays.asList(item.id(), item.sample()));
    }
}
