package proofroom.core.report.bundle;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import proofroom.core.model.Item;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.project.Origin;

/**
 * A bundle's table of contents.
 *
 * @param background what transparency is flattened on, as RGB
 */
record Manifest(String format, String project, int background, Instant created, List<Entry> runs) {
    static final String FORMAT = "proofroom-bundle/v1";
    static final String NAME = "proofroom-bundle.json";
    static final String SAMPLES = "samples.jsonl";
    static final String LABELS = "labels.jsonl";

    record Entry(Run run, Origin origin) {}

    /** A line of a run's file. */
    record Line(Item item, Map<String, Verdict> verdicts) {}

    static String nameOfRun(int index) {
        return "runs/" + index + ".jsonl";
    }
}
