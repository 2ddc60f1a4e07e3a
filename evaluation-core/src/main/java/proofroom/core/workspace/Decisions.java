package proofroom.core.workspace;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import proofroom.core.decision.Acceptance;
import proofroom.core.decision.Comparison;
import proofroom.core.decision.Decision;
import proofroom.core.decision.Outline;
import proofroom.core.decision.Release;
import proofroom.core.label.JudgeValidation;
import proofroom.core.model.Criterion;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;
import proofroom.core.project.AcceptRules;
import proofroom.core.project.Project;
import proofroom.core.report.bundle.Origin;
import proofroom.core.run.MediaAudit;
import proofroom.core.store.Store;

/** Comparisons and release decisions. Calls block, and are cancelled by interrupting their thread. */
public final class Decisions {
    private final Workspace workspace;
    private final Store store;

    Decisions(Workspace workspace, Store store) {
        this.workspace = workspace;
        this.store = store;
    }

    /** Sets two runs' stored verdicts against each other. It reads no media. */
    public Comparison compare(Run baseline, Run candidate) throws InterruptedException {
        AcceptRules accept = acceptRules(candidate);
        return Comparison.of(
                outline(baseline, Function.identity()),
                outline(candidate, Function.identity()),
                accept.equals(acceptRules(baseline)) ? accept : null,
                workspace.advisory(candidate));
    }

    /**
     * Checks the candidate's files against their digests, decides, and stores the decision. The items of a file that is
     * gone count as missing.
     *
     * @throws MediaChangedException where a file holds other bytes
     * @throws SetupException where there are no rules, a baseline is lacking, or the evaluators, expected values or references have changed
     */
    public Decision gate(Run run, @Nullable Run baseline, MediaAudit.Progress progress) throws InterruptedException {
        requireDecidable(run, baseline);
        Decision decision = decide(run, baseline, workspace.verify(run, progress));
        store.decisions().add(run.id(), decision);
        return decision;
    }

    /** What {@link #gate} would say if every file is as recorded. No media is read, and nothing is stored. */
    public Decision preview(Run run, @Nullable Run baseline) throws InterruptedException {
        requireDecidable(run, baseline);
        return decide(run, baseline, Set.of(), new Yardsticks(workspace.project(), run));
    }

    /** The decisions that were stored for a run, the newest first. */
    public List<Decision> history(Run run) {
        return store.decisions().of(run.id(), Decision.class);
    }

    /** The project's rules, or for an imported run of other evaluators, its sender's. */
    public AcceptRules acceptRules(Run run) {
        return store.imports()
                .origin(run.id(), Origin.class)
                .filter(origin -> workspace.isOutdated(run))
                .map(Origin::accept)
                .orElse(workspace.project().accept());
    }

    Decision decide(Run run, @Nullable Run baseline, MediaAudit files) throws InterruptedException {
        requireDecidable(run, baseline);
        if (!files.changed().isEmpty()) {
            throw new MediaChangedException(
                    files.changed().get(0).message(), files.changed().size() - 1);
        }
        Yardsticks yardsticks = new Yardsticks(workspace.project(), run);
        Decision decision = decide(run, baseline, Set.copyOf(files.absent()), yardsticks);
        yardsticks.requireSameReferences(workspace.media());
        return decision;
    }

    private Decision decide(Run run, @Nullable Run baseline, Set<MediaRecord> absent, Yardsticks yardsticks)
            throws InterruptedException {
        Outline candidate = outline(run, result -> {
            yardsticks.see(result);
            return Collections.disjoint(absent, result.item().media()) ? result : gone(result);
        });
        yardsticks.requireSameExpectations();
        Outline before = baseline == null ? null : outline(baseline, Function.identity());
        return new Release(candidate, before, acceptRules(run), judges(run))
                .decide(workspace.project().release());
    }

    List<JudgeValidation> judges(Run run) {
        return workspace.labels().criteria(run).stream()
                .filter(criterion -> criterion.decider() == Criterion.Decider.JUDGE)
                .map(workspace.labels()::validation)
                .toList();
    }

    Acceptance acceptance(Run run) {
        return new Acceptance(run, acceptRules(run), workspace.advisory(run));
    }

    private Outline outline(Run run, Function<Result, Result> adjust) throws InterruptedException {
        Acceptance acceptance = acceptance(run);
        return Outline.of(
                run,
                (from, to) -> acceptance.over(
                        workspace.labelled(run, from, to).stream().map(adjust).toList()));
    }

    private static Result gone(Result result) {
        Map<String, Verdict> verdicts = new HashMap<>(result.verdicts());
        verdicts.replaceAll((criterion, verdict) -> verdict.status() == Verdict.Status.NOT_APPLICABLE
                ? verdict
                : Verdict.missing(Verdict.Cause.FILE_ABSENT, "A file of this item is not there."));
        return new Result(result.position(), result.item(), verdicts);
    }

    private void requireDecidable(Run run, @Nullable Run baseline) {
        Project project = workspace.project();
        if (project.release().isEmpty()) {
            throw new SetupException(Project.FILE_NAME
                    + " has no `release` rules. Add one, such as `release: [{criterion: accepted, min_rate: 0.9}]`.");
        }
        boolean paired = project.release().stream().anyMatch(rule -> rule.kind().needsBaseline());
        if (paired && baseline == null) {
            throw new SetupException("A release rule compares with a baseline. Name one, as in `--baseline RUN`.");
        }
        for (Run used : paired ? List.of(run, requireNonNull(baseline)) : List.of(run)) {
            if (workspace.isOutdated(used)) {
                throw Yardsticks.outdated(used, "The evaluators have");
            }
        }
    }
}
