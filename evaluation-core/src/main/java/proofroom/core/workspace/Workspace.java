package proofroom.core.workspace;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import proofroom.core.decision.Acceptance;
import proofroom.core.media.MediaGate;
import proofroom.core.model.Criterion;
import proofroom.core.model.Machine;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.report.AcceptedFiles;
import proofroom.core.report.bundle.Origin;
import proofroom.core.run.Forecaster;
import proofroom.core.run.MediaAudit;
import proofroom.core.run.RunListener;
import proofroom.core.run.Runner;
import proofroom.core.run.Scorecard;
import proofroom.core.store.Store;
import proofroom.core.textfile.Names;

/**
 * An open project with its store. Opening one runs none of the project's code and opens no connection.
 *
 * <p>Any thread may call it. Calls block, and the long ones are cancelled by interrupting their thread. What the user
 * can put right is a {@link SetupException}; bytes that differ from their record are a {@link MediaChangedException}.
 */
public final class Workspace implements AutoCloseable {
    private final Machine machine;
    private final Store store;
    private volatile Project project;
    private volatile MediaGate media;

    private Workspace(Project project, Machine machine, Store store) {
        this.project = project;
        this.machine = machine;
        this.store = store;
        this.media = gateOf(project, store);
    }

    public static Workspace open(Path folder) {
        return open(folder, Machine.current());
    }

    public static Workspace open(Path folder, Machine machine) {
        Project project = Project.read(folder, machine);
        return new Workspace(project, machine, Store.open(project.folder()));
    }

    /** Does the loading that the first {@link #open} would, for a caller with a thread to spare. */
    public static void loadAhead() {
        Store.loadAhead();
    }

    public Project project() {
        return project;
    }

    /** Reads the project file again. Where it has a mistake, the project stays as it was. */
    public Project reload() {
        Project read = Project.read(project.folder(), machine);
        media = gateOf(read, store);
        project = read;
        return read;
    }

    /** The verified way to this project's files. Reloading and relinking make a new one. */
    public MediaGate media() {
        return media;
    }

    /** Labels, samples and the validation of judges, for the project as it is now. */
    public Labels labels() {
        return new Labels(store, project, this::scorecard);
    }

    /** Comparisons and release decisions. */
    public Decisions decisions() {
        return new Decisions(this, store);
    }

    /** Reports and bundles. */
    public Sharing sharing() {
        return new Sharing(this, store);
    }

    /** Every run, the newest first. */
    public List<Run> runs() {
        return store.runs().all();
    }

    /** The run with an id, or the latest of the system with that name. */
    public Run find(String idOrSystem) {
        String wanted = Names.tidy(idOrSystem);
        return store.runs().find(wanted).or(() -> latest(wanted)).orElseThrow(() -> noRun(wanted));
    }

    /** A run made here comes before any that came in a bundle under the same name. */
    public Optional<Run> latest(String system) {
        return runs().stream()
                .filter(run -> run.system().equals(system))
                .min(Comparator.comparing(
                        run -> store.imports().origin(run.id(), Origin.class).isPresent()));
    }

    /** Every item of a run, with its verdicts, what people say of it, and its acceptance. */
    public List<Result> results(Run run) {
        return results(run, 0, run.size());
    }

    /** The same, from one position up to but not including another. */
    public List<Result> results(Run run, int from, int to) {
        return decisions().acceptance(run).over(labelled(run, from, to));
    }

    /** Results without their acceptance. */
    List<Result> labelled(Run run, int from, int to) {
        return labels().over(run, from, to, store.results().of(run, from, to));
    }

    /** A run's results with their summaries. */
    public Scorecard scorecard(Run run) {
        Acceptance acceptance = decisions().acceptance(run);
        return Scorecard.of(run, acceptance.over(labelled(run, 0, run.size())), acceptance.advisory());
    }

    /** The run's criteria whose judges are not validated, and so decide nothing. */
    public Set<String> advisory(Run run) {
        return labels().criteria(run).stream()
                .filter(criterion -> criterion.decider() == Criterion.Decider.JUDGE)
                .filter(criterion -> !labels().validation(criterion).isValidated())
                .map(Criterion::name)
                .collect(toSet());
    }

    /** Records a system's outputs as a new run, and evaluates them. */
    public Run run(String system, RunListener listener) throws InterruptedException {
        return runner(listener).start(project.system(system));
    }

    /** Finishes a run that ended early. What it had recorded and judged is not asked for again. */
    public Run resume(Run run, RunListener listener) throws InterruptedException {
        return runner(listener).resume(run);
    }

    /** Appends an evaluation with today's evaluators and expected values. It never calls the system. */
    public Run evaluate(Run run, RunListener listener) throws InterruptedException {
        return runner(listener).evaluate(run);
    }

    /** Counts what model judges would be sent, and tests them. The project may be an edit that is not yet saved. */
    public Forecaster forecaster(Project asSetUp) {
        return new Forecaster(asSetUp, store, media);
    }

    /** Whether the project's evaluators differ from those that the run was evaluated with. */
    public boolean isOutdated(Run run) {
        Function<List<Criterion>, Map<String, String>> versions =
                criteria -> criteria.stream().collect(toMap(Criterion::name, Criterion::version));
        return !versions.apply(run.criteria()).equals(versions.apply(project.criteria()));
    }

    /** Checks each of a run's files against its digest. */
    public MediaAudit verify(Run run, MediaAudit.Progress progress) throws InterruptedException {
        return MediaAudit.of(run, (from, to) -> store.results().of(run, from, to), media, progress);
    }

    /** Copies the output files of a run's accepted items to a folder, verified, and returns how many there are. */
    public int copyAccepted(Run run, Path folder, MediaAudit.Progress progress) throws InterruptedException {
        return AcceptedFiles.copy(results(run), media, folder, progress);
    }

    /** A value that stops being equal when any process writes to the store. Asking is cheap. */
    public Object stamp() {
        return store.stamp();
    }

    /** How many files that were lost have been found again, and how many have not. */
    public record Relinked(int found, int lost) {}

    /** Looks under a folder for every run's lost files, by digest, and remembers where they are. */
    public Relinked relink(Path folder, MediaAudit.Progress progress) throws InterruptedException {
        List<MediaRecord> lost = new ArrayList<>();
        for (Run run : runs()) {
            lost.addAll(verify(run, progress).lost());
        }
        Map<String, String> found = MediaAudit.search(folder, lost, media, progress);
        store.moved().put(found);
        media = gateOf(project, store);
        return new Relinked(
                found.size(),
                lost.stream().map(MediaRecord::sha256).collect(toSet()).size() - found.size());
    }

    @Override
    public void close() {
        store.close();
    }

    private Runner runner(RunListener listener) {
        return new Runner(project, store, media, listener);
    }

    private SetupException noRun(String wanted) {
        if (project.systems().stream().anyMatch(system -> system.name().equals(wanted))) {
            return new SetupException(
                    "System `%s` has no run yet. Start one with `proofroom run %s`.".formatted(wanted, wanted));
        }
        List<String> systems = runs().stream().map(Run::system).distinct().toList();
        return new SetupException("There is no run or system `" + wanted + "`. " + Names.suggest(wanted, systems));
    }

    private static MediaGate gateOf(Project project, Store store) {
        return new MediaGate(project.folder(), project.background())
                .relinked(store.moved().pathsByDigest());
    }
}
