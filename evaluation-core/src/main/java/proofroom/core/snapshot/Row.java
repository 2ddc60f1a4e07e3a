package proofroom.core.snapshot;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Data;
import proofroom.core.model.Digests;
import proofroom.core.model.Item;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Verdict;

/**
 * An item cut down to what figures and rules need. Two runs of any ordinary size fit in memory this way, however much
 * their evaluators had to say.
 *
 * @param position its place in its run
 * @param metadata the case's with the output's own
 * @param hasOutput false where the system gave none, and so reported no metadata either
 * @param assessments by criterion, {@code accepted} among them
 */
public record Row(
        int position,
        String id,
        @Nullable String sample,
        String digest,
        boolean smoke,
        Data metadata,
        boolean hasOutput,
        @Nullable Double latencyS,
        Request request,
        Map<String, Assessment> assessments) {
    private static final Assessment NOT_REACHED = Assessment.missing(Verdict.Cause.NOT_REACHED);

    /**
     * Digests of what the case asked for.
     *
     * @param files null where no input file was recorded
     */
    public record Request(
            String input, String expected, @Nullable String files) {
        static Request of(Item item) {
            List<String> files = inputFiles(item);
            boolean recorded = !files.isEmpty() && item.output().absence() == null;
            return new Request(
                    digest(item.testCase().input()),
                    digest(item.testCase().expected()),
                    recorded ? digest(Data.from(files)) : null);
        }

        static List<String> inputFiles(Item item) {
            return item.media().stream()
                    .filter(file -> file.role() == MediaRecord.Role.INPUT)
                    .map(MediaRecord::sha256)
                    .toList();
        }

        public boolean hasSameInput(Request other) {
            return input.equals(other.input) && (files == null || other.files == null || files.equals(other.files));
        }

        private static String digest(Data data) {
            return data.isEmpty() ? "" : Digests.brief(Digests.ofValues(data));
        }
    }

    /** Missing where the evaluation never got to the criterion. */
    public Assessment of(String criterion) {
        return assessments.getOrDefault(criterion, NOT_REACHED);
    }

    /** The metadata as a person reads it. Slices and rules choose items by these. */
    public Map<String, String> metadataTexts() {
        Map<String, String> texts = new LinkedHashMap<>(metadata.asTexts());
        texts.replaceAll((key, value) -> value.strip());
        return texts;
    }

    /** As if one criterion had been assessed otherwise. Its {@code accepted} is not worked out again. */
    public Row with(String criterion, Assessment other) {
        Map<String, Assessment> changed = new HashMap<>(assessments);
        changed.put(criterion, other);
        return new Row(position, id, sample, digest, smoke, metadata, hasOutput, latencyS, request, changed);
    }

    /** The same case in a run that has no output for it. */
    public Row lacking() {
        Map<String, Assessment> none = new HashMap<>(assessments);
        none.replaceAll((criterion, one) -> one.applies() ? NOT_REACHED : one.with(Assessment.People.NONE));
        return new Row(-1, id, sample, "", smoke, metadata, false, null, request, none);
    }
}
