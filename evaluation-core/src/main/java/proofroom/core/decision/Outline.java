package proofroom.core.decision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.Digests;
import proofroom.core.model.Item;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.run.Pages;

/**
 * A run cut down to what comparing and deciding need: statuses, scores and metadata, without content or evidence. Two
 * runs of any ordinary size fit in memory this way, however much their evaluators had to say.
 */
public final class Outline {

    private final Run run;
    private final List<Result> results = new ArrayList<>();
    private final Map<String, Posed> posed = new HashMap<>();

    private final Set<String> labels = new HashSet<>();

    /** Digests of what a case asked for. {@code files} is null where no input file was recorded. */
    record Posed(String input, String expected, @Nullable String files) {
        static Posed of(Item item) {
            List<String> files = item.media().stream()
                    .filter(file -> file.role() == MediaRecord.Role.INPUT)
                    .map(MediaRecord::sha256)
                    .toList();
            boolean recorded = !files.isEmpty() && item.output().absence() == null;
            return new Posed(
                    digest(item.testCase().input()),
                    digest(item.testCase().expected()),
                    recorded ? digest(Data.from(files)) : null);
        }

        boolean sameInput(Posed other) {
            return input.equals(other.input) && (files == null || other.files == null || files.equals(other.files));
        }

        private static String digest(Data data) {
            return data.isEmpty() ? "" : Digests.brief(Digests.ofValues(data));
        }
    }

    private Outline(Run run) {
        this.run = run;
    }

    public static Outline of(Run run, Pages pages) throws InterruptedException {
        Outline outline = new Outline(run);
        pages.forEach(run, outline::add);
        return outline;
    }

    public Run run() {
        return run;
    }

    /** Without smoke cases. */
    List<Result> results() {
        return results;
    }

    /** The ids of the labels that stand on its items. */
    Set<String> labels() {
        return labels;
    }

    Map<String, Posed> posed() {
        return posed;
    }

    private void add(List<Result> page) {
        Map<Verdict, Verdict> verdicts = new HashMap<>();
        Map<Map<String, Verdict>, Map<String, Verdict>> sets = new HashMap<>();
        for (Result result : page) {
            Item item = result.item();
            if (item.smoke()) {
                continue;
            }
            posed.computeIfAbsent(item.id(), id -> Posed.of(item));
            result.answers().values().forEach(answers -> answers.labels().forEach(label -> labels.add(label.id())));
            Map<String, Verdict> bare = new HashMap<>();
            result.verdicts()
                    .forEach((name, verdict) -> bare.put(name, verdicts.computeIfAbsent(bare(verdict), same -> same)));
            results.add(new Result(result.position(), bare(item), sets.computeIfAbsent(bare, Map::copyOf)));
        }
    }

    private static Item bare(Item item) {
        Case testCase = new Case(item.id(), Data.EMPTY, Data.EMPTY, item.allMetadata(), List.of(), false);
        Output output =
                new Output(Data.EMPTY, List.of(), Data.EMPTY, item.output().latencyS(), null);
        return new Item(testCase, item.sample(), output, item.digest());
    }

    private static Verdict bare(Verdict verdict) {
        Data evidence = verdict.isModelLabelled() ? verdict.evidence() : Data.EMPTY;
        return new Verdict(verdict.status(), verdict.cause(), verdict.score(), "", evidence);
    }
}
