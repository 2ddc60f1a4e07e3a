package proofroom.core.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import proofroom.core.media.MediaGate;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.Item;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.model.Slot;
import proofroom.core.project.Project;
import proofroom.core.store.RunLocks;
import proofroom.core.store.Store;
import proofroom.core.system.Producer;
import proofroom.core.system.Site;
import proofroom.core.system.SystemUnderTest;

/**
 * Starts, resumes and evaluates runs, on the calling thread. Interrupting that thread cancels. Whatever ends a run
 * early, all that was finished is kept, and the run's status says what happened.
 */
public record Runner(Project project, Store store, MediaGate gate, RunListener listener) {
    private static final DateTimeFormatter ID_TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Records a system's outputs as a new run, and evaluates them. */
    public Run start(SystemUnderTest system) throws InterruptedException {
        Instant now = Instant.now();
        String id = ID_TIME.format(now) + HexFormat.of().toHexDigits(RANDOM.nextInt());
        List<Case> cases = project.cases().orElse(null);
        Notes notes = new Notes(project);
        try (RunLocks.Lock unused = store.lock(id);
                Panel panel = openPanel();
                Producer producer = system.source().open(cases, site(system, id, notes::add))) {
            List<Slot> slots = producer.slots();
            String version = system.version() == null ? producer.version().orElse(null) : system.version();
            var first = new Run.Evaluation(1, now, project.criteria(), 0, 0, List.of());
            Run run = new Run(
                    id, system.name(), version, system.metadata(), now, slots.size(), Run.Status.RUNNING, null, first);
            store.runs().add(run, slots);
            List<Job> jobs = IntStream.range(0, slots.size())
                    .mapToObj(i -> new Job(i, slots.get(i), null))
                    .toList();
            return evaluate(
                    run, 1, jobs, new ItemWorker(run.system(), gate, panel, producer), notes, Run.Status.COMPLETE);
        }
    }

    /** Asks the system only for the items that a run lacks, and evaluates all of it. */
    public Run resume(Run run) throws InterruptedException {
        try (RunLocks.Lock unused = store.lock(run.id());
                Panel panel = openPanel()) {
            Notes notes = new Notes(project);
            List<Job> jobs = jobsOf(run, notes);
            if (jobs.stream().allMatch(Job::isRecorded)) {
                return append(run, jobs, new ItemWorker(run.system(), gate, panel, null), notes, Run.Status.COMPLETE);
            }
            SystemUnderTest system = project.system(run.system());
            try (Producer producer =
                    system.source().open(project.cases().orElse(null), site(system, run.id(), notes::add))) {
                String version = system.version() == null ? producer.version().orElse(null) : system.version();
                if (!Objects.equals(version, run.version())
                        || !system.metadata().equals(run.metadata())) {
                    throw new SetupException(
                            ("The version or metadata of system `%s` has changed since run %s began, so resuming would mix two"
                                            + " systems. Start a new run.")
                                    .formatted(run.system(), run.id()));
                }
                return append(
                        run, jobs, new ItemWorker(run.system(), gate, panel, producer), notes, Run.Status.COMPLETE);
            }
        }
    }

    /** Evaluates what a run recorded, with today's evaluators and expected values. The system is never called. */
    public Run evaluate(Run run) throws InterruptedException {
        if (project.measures().isEmpty() && !run.criteria().isEmpty()) {
            throw new SetupException(project.file()
                    + " has no `evaluators`, so evaluating would hide this run's verdicts. Add some first.");
        }
        try (RunLocks.Lock unused = store.lock(run.id());
                Panel panel = openPanel()) {
            Notes notes = new Notes(project);
            List<Job> all = jobsOf(run, notes);
            List<Job> recorded = all.stream().filter(Job::isRecorded).toList();
            Run.Status unfinished = run.status() == Run.Status.RUNNING ? Run.Status.INTERRUPTED : run.status();
            Run.Status atEnd = recorded.size() == all.size() ? Run.Status.COMPLETE : unfinished;
            return append(run, recorded, new ItemWorker(run.system(), gate, panel, null), notes, atEnd);
        }
    }

    List<Job> jobsOf(Run run, Notes notes) {
        Map<String, Data> today = project.cases().orElse(List.of()).stream().collect(toMap(Case::id, Case::expected));
        List<Job> jobs = new ArrayList<>();
        for (Result result : store.results().itemsOf(run)) {
            Item item = result.item();
            Data expected = today.getOrDefault(item.id(), item.testCase().expected());
            if (!expected.means(item.testCase().expected())) {
                notes.expectedChanged(item.id());
            }
            Output output = item.output().equals(Output.NOT_REACHED) ? null : item.output();
            jobs.add(new Job(
                    result.position(), new Slot(item.testCase().withExpected(expected), item.sample()), output));
        }
        return jobs;
    }

    private Run append(Run run, List<Job> jobs, ItemWorker worker, Notes notes, Run.Status atEnd)
            throws InterruptedException {
        return evaluate(run, store.runs().addEvaluation(run.id(), project.criteria()), jobs, worker, notes, atEnd);
    }

    private Run evaluate(Run run, int number, List<Job> jobs, ItemWorker worker, Notes notes, Run.Status atEnd)
            throws InterruptedException {
        AtomicInteger done = new AtomicInteger();
        try {
            listener.started(run);
            new Crew(worker).work(jobs, batch -> {
                store.results().save(run.id(), number, batch);
                batch.results().forEach(notes::see);
                listener.saved(
                        run, batch.results(), done.addAndGet(batch.results().size()));
            });
        } catch (InterruptedException e) {
            store.runs().finish(run.id(), number, Run.Status.CANCELLED, null, List.of());
            throw e;
        } catch (RuntimeException | Error e) {
            store.runs()
                    .finish(
                            run.id(),
                            number,
                            Run.Status.STOPPED,
                            requireNonNullElse(e.getMessage(), e.toString()),
                            List.of());
            throw e;
        }
        store.runs().finish(run.id(), number, atEnd, null, notes.all());
        return store.runs().find(run.id()).orElseThrow();
    }

    private Panel openPanel() throws InterruptedException {
        return Panel.open(project.measures(), gate, store.cache(), listener::logged);
    }

    Site site(SystemUnderTest system, String runId, Consumer<String> notes) {
        Path outputs = project.folder()
                .resolve("outputs")
                .resolve(folderName(system.name()))
                .resolve(folderName(runId));
        return new Site(project.folder(), outputs, system.samples(), listener::logged, notes);
    }

    private static String folderName(String name) {
        return name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]|^\\.", "_");
    }
}
