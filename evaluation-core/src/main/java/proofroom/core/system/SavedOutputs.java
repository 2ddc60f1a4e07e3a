package proofroom.core.system;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Case;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Slot;

/** Replies that exist already, gathered by case and sample and then handed out as a run asks for them. */
public final class SavedOutputs {
    private record Saved(Case testCase, Reply reply) {}

    private final Map<String, Map<Optional<String>, Saved>> byId = new LinkedHashMap<>();

    /** Returns false, and keeps the earlier reply, where this case and sample have one. */
    public boolean add(Case testCase, @Nullable String sample, Reply reply) {
        return byId.computeIfAbsent(testCase.id(), id -> new LinkedHashMap<>(2))
                        .putIfAbsent(Optional.ofNullable(sample), new Saved(testCase, reply))
                == null;
    }

    public boolean isEmpty() {
        return byId.isEmpty();
    }

    /**
     * @param cases null for the cases that were added, in that order
     * @param absence the reply for an item that is expected and was not added
     */
    public Producer producer(@Nullable List<Case> cases, int samples, Reply absence) {
        List<Case> expected = cases != null
                ? cases
                : byId.values().stream()
                        .map(saved -> saved.values().iterator().next().testCase())
                        .toList();
        return new Producer() {
            @Override
            public List<Slot> slots() {
                return expected.stream()
                        .flatMap(testCase -> slotsOf(testCase, samples).stream())
                        .toList();
            }

            @Override
            public Reply produce(Slot slot, List<MediaRecord> inputs) {
                Saved saved = byId.getOrDefault(slot.testCase().id(), Map.of()).get(Optional.ofNullable(slot.sample()));
                return saved == null ? absence : saved.reply();
            }
        };
    }

    /** The samples that were saved for a case, then any that it lacks, under the first numbers that are free. */
    private List<Slot> slotsOf(Case testCase, int samples) {
        Map<Optional<String>, Saved> saved = byId.getOrDefault(testCase.id(), Map.of());
        if (saved.isEmpty() && samples == 1) {
            return List.of(new Slot(testCase, null));
        }
        List<Slot> slots = new ArrayList<>();
        saved.forEach((sample, one) -> slots.add(new Slot(one.testCase(), sample.orElse(null))));
        for (int number = 1; slots.size() < samples; number++) {
            if (!saved.containsKey(Optional.of(String.valueOf(number)))) {
                slots.add(new Slot(testCase, String.valueOf(number)));
            }
        }
        return slots;
    }
}
