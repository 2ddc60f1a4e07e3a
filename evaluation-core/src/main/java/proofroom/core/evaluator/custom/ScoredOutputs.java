package proofroom.core.evaluator.custom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Digests;
import proofroom.core.model.Item;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.store.ScoredOutputTable;
import proofroom.core.store.Store;

/**
 * Which of a system's outputs a table's scores are for. A row names a case, and the case's output may since have been
 * replaced. So a row belongs to the file of its {@code sha256} column, or else to the first output that it was used for.
 */
public final class ScoredOutputs {
    private final Store store;
    private final ScoreTable table;
    private final String system;
    private final String version;
    private final String fileName;
    private final String scores;
    private final List<ScoredOutputTable.Entry> unsaved = new ArrayList<>();
    private @Nullable Map<String, List<String>> outputsByItem;

    ScoredOutputs(Store store, ScoreTable table, String system, String version, String fileName) {
        this.store = store;
        this.table = table;
        this.system = system;
        this.version = version;
        this.fileName = fileName;
        this.scores = table.digest(system);
    }

    /** The missing verdict of an item whose row is for another output. A row not used before now belongs to this one. */
    public synchronized Optional<Verdict> claim(Item item) {
        Message problem =
                switch (table.match(system, item)) {
                    case NO_SCORE, BY_DIGEST -> null;
                    case OTHER_DIGEST -> Message.of("Its `sha256` is not that of this item's file. Score this one.");
                    case BY_NAME -> {
                        if (!outputs().containsKey(nameOf(item))) {
                            add(entryOf(item));
                        }
                        yield canBeConfirmed(item)
                                ? Message.of(
                                        "It first met other bytes. Score these, or confirm that the scores are for them.")
                                : null;
                    }
                };
        return Optional.ofNullable(problem)
                .map(why -> Verdict.missing(
                        Verdict.Cause.EVALUATOR_ERROR,
                        Message.of("The score in %s for `%s` is for another output. %s", fileName, item.name(), why)));
    }

    /** Whether the item's row belongs to another output, and only because it was used for that one first. */
    public synchronized boolean canBeConfirmed(Item item) {
        List<String> known = table.match(system, item) == ScoreTable.Match.BY_NAME
                ? outputs().get(nameOf(item))
                : null;
        return known != null && !known.contains(digestOf(item));
    }

    /** Takes the user's word that the item's row is for its output too. */
    public synchronized void confirm(Item item) {
        if (item.output().absence() == null && canBeConfirmed(item)) {
            add(entryOf(item));
        }
    }

    /** Stores what has been used or confirmed since the last time. */
    public synchronized void save() {
        if (!unsaved.isEmpty()) {
            store.scoredOutputs().add(scores, unsaved);
            unsaved.clear();
        }
    }

    private Map<String, List<String>> outputs() {
        if (outputsByItem == null) {
            outputsByItem = new HashMap<>();
            store.scoredOutputs().of(scores).forEach(this::remember);
            if (outputsByItem.isEmpty()) {
                recallEarlierRuns();
            }
        }
        return outputsByItem;
    }

    /** The first release kept no such record, and nor does a bundle, but their evaluations show which outputs were scored. */
    private void recallEarlierRuns() {
        for (String id : store.evaluations().runsEvaluatedWith(system, version)) {
            List<ScoredOutputTable.Entry> kept = store.scoredOutputs().of(id);
            Run run = store.runs().findEvenIfDeleted(id).orElseThrow();
            for (ScoredOutputTable.Entry entry : kept.isEmpty() ? entriesOf(store, run) : kept) {
                if (!outputs().containsKey(entry.item())) {
                    add(entry);
                }
            }
        }
    }

    /** Notes a run's outputs before it is deleted, or scores that met them first would pass to a later run's. */
    public static void keepForDeleted(Store store, Run run) {
        if (store.evaluations().hasUsed(run.id(), ImportedScore.TYPE.name())) {
            store.scoredOutputs().add(run.id(), entriesOf(store, run));
        }
    }

    private static List<ScoredOutputTable.Entry> entriesOf(Store store, Run run) {
        return store.results().itemsOf(run).stream()
                .map(Result::item)
                .filter(item -> item.output().absence() == null)
                .map(ScoredOutputs::entryOf)
                .toList();
    }

    private static ScoredOutputTable.Entry entryOf(Item item) {
        return new ScoredOutputTable.Entry(nameOf(item), digestOf(item));
    }

    private void add(ScoredOutputTable.Entry entry) {
        remember(entry);
        unsaved.add(entry);
    }

    private void remember(ScoredOutputTable.Entry entry) {
        outputs().computeIfAbsent(entry.item(), item -> new ArrayList<>(1)).add(entry.output());
    }

    private static String nameOf(Item item) {
        return Json.write(Arrays.asList(item.id(), item.sample()));
    }

    private static String digestOf(Item item) {
        return Digests.brief(Digests.ofOutput(item.output()));
    }
}
