package proofroom.core.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import proofroom.core.decision.Comparison;
import proofroom.core.decision.Decision;
import proofroom.core.model.Machine;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.report.Report;
import proofroom.core.report.bundle.Bundle;
import proofroom.core.report.bundle.BundleWriter;
import proofroom.core.report.bundle.Withheld;
import proofroom.core.run.MediaAudit;
import proofroom.core.store.Store;

/** Reports and bundles. Calls block, and are cancelled by interrupting their thread. */
public final class Sharing {
    private final Workspace workspace;
    private final Store store;

    Sharing(Workspace workspace, Store store) {
        this.workspace = workspace;
        this.store = store;
    }

    /**
     * Writes a report, of the kind that the file's ending names. The run's files are checked, and those that have changed
     * are marked and never shown.
     *
     * @param pictures whether an HTML report holds small copies of the failing items' pictures
     */
    public void report(Run run, @Nullable Run baseline, Path file, boolean pictures, MediaAudit.Progress progress)
            throws InterruptedException {
        Report.Form.of(file);
        requireNotTheDataset(file);
        Decisions decisions = workspace.decisions();
        MediaAudit files = workspace.verify(run, progress);
        Decision decision = null;
        String undecided = null;
        try {
            decision = workspace.project().release().isEmpty() ? null : decisions.decide(run, baseline, files);
        } catch (SetupException | MediaChangedException e) {
            undecided = e.getMessage();
        }
        Comparison comparison = baseline == null ? null : decisions.compare(baseline, run);
        new Report(
                        workspace.project().name(),
                        workspace.scorecard(run),
                        files,
                        decisions.judges(run),
                        comparison,
                        decision,
                        undecided)
                .write(file, pictures ? workspace.media() : null);
    }

    /** Writes runs with their verdicts, samples and labels, and no media. */
    public BundleWriter.Exported export(List<Run> runs, Set<Withheld> withheld, Path file) throws InterruptedException {
        requireNotTheDataset(file);
        return new BundleWriter(workspace.project(), store, withheld)
                .write(runs.stream().distinct().toList(), workspace.decisions()::acceptRules, file);
    }

    /** Adds a bundle's runs, samples and labels to this project, without duplicates. */
    public Bundle.Imported merge(Path file) throws InterruptedException {
        try (Bundle bundle = Bundle.open(file)) {
            return bundle.mergeInto(store);
        }
    }

    /** The same for a folder that need not be a project yet, or even exist. */
    public static Bundle.Imported unpack(Path file, Path folder, Machine machine) throws InterruptedException {
        try (Bundle bundle = Bundle.open(file)) {
            if (Files.notExists(Project.fileIn(folder))) {
                bundle.startProject(folder);
            }
            try (Workspace workspace = Workspace.open(folder, machine)) {
                return bundle.mergeInto(workspace.sharing().store);
            }
        }
    }

    private void requireNotTheDataset(Path file) {
        Project project = workspace.project();
        Path target = file.toAbsolutePath().normalize();
        if (target.equals(project.file())
                || (project.dataset() != null && target.equals(project.dataset().normalize()))) {
            throw new SetupException(file + " is one of the project's own files. Choose another name.");
        }
    }
}
