package proofroom.core.workspace;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import proofroom.core.media.MediaGate;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.textfile.Names;

/**
 * The expected values and reference files that a run was measured against. They are in no evaluator's version, yet
 * verdicts reached with yesterday's must not release anything today.
 */
final class Yardsticks {
    private final Run run;
    private final Map<String, Data> today;
    private final Set<String> changedCases = new LinkedHashSet<>();
    private final Set<MediaRecord> references = new LinkedHashSet<>();

    /** A run can be decided without its dataset, as when only the store was copied. */
    Yardsticks(Project project, Run run) {
        this.run = run;
        boolean hasDataset = project.dataset() != null && Files.exists(project.dataset());
        List<Case> cases = hasDataset ? project.cases().orElseThrow() : List.of();
        today = cases.stream().collect(toMap(Case::id, Case::expected));
    }

    void see(Result result) {
        Data expected = today.get(result.item().id());
        if (expected != null && !expected.means(result.item().testCase().expected())) {
            changedCases.add(result.item().id());
        }
        result.verdicts().values().forEach(verdict -> verdict.reference().ifPresent(references::add));
    }

    void requireSameExpectations() {
        if (!changedCases.isEmpty()) {
            throw outdated(run, "The expected values of " + Names.some(changedCases) + " have");
        }
    }

    void requireSameReferences(MediaGate gate) throws InterruptedException {
        for (MediaRecord reference : references) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            try {
                gate.verify(reference).close();
            } catch (MediaChangedException e) {
                throw outdated(run, "The reference " + reference.path() + " has");
            } catch (IOException e) {
                // Nothing has taken its place, so the verdicts stand.
            }
        }
    }

    /** @param subject what has changed, with its "has" or "have" */
    static SetupException outdated(Run run, String subject) {
        return new SetupException("%s changed since `%s` was evaluated. Evaluate it again: `proofroom evaluate %s`."
                .formatted(subject, run.system(), run.id()));
    }
}
