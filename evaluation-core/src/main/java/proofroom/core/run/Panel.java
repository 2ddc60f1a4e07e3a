package proofroom.core.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Session;
import proofroom.core.evaluator.Subject;
import proofroom.core.evaluator.Workbench;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.MediaGate;
import proofroom.core.model.Digests;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;
import proofroom.core.project.Measure;
import proofroom.core.store.CacheTable;

/** The project's evaluators, open for one evaluation, with the verdict cache before them. */
final class Panel implements AutoCloseable {
    private record Seat(Measure measure, Session session, Semaphore turns) {}

    private final List<Seat> seats = new ArrayList<>();
    private final CacheTable cache;
    private final Preconditions preconditions;

    private Panel(CacheTable cache, Preconditions preconditions) {
        this.preconditions = preconditions;
        this.cache = cache;
    }

    static Panel open(
            List<Measure> measures, Preconditions preconditions, MediaGate gate, CacheTable cache, Consumer<String> log)
            throws InterruptedException {
        Workbench workbench = new Workbench(gate, memo(cache), log);
        Panel panel = new Panel(cache, preconditions);
        try {
            for (Measure measure : measures) {
                Session session = measure.evaluator().open(workbench);
                panel.seats.add(new Seat(measure, session, new Semaphore(session.concurrency(), true)));
            }
            return panel;
        } catch (InterruptedException | RuntimeException e) {
            panel.close();
            throw e;
        }
    }

    /** Stores what the verdicts so far rest on. It comes before they are stored themselves. */
    void save() {
        preconditions.save();
    }

    IntStream concurrencies() {
        return seats.stream().mapToInt(seat -> seat.session().concurrency());
    }

    /** @param absence why the item has nothing to evaluate, if so */
    Map<String, Verdict> judge(Subject subject, @Nullable Verdict absence, Journal journal)
            throws InterruptedException {
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        for (Seat seat : seats) {
            List<String> keys = seat.measure().evaluator().expectedKeys();
            Verdict verdict;
            if (!keys.isEmpty()
                    && keys.stream().allMatch(key -> subject.expected().get(key).isEmpty())) {
                verdict = Verdict.notApplicable(
                        "The case has no `expected." + String.join("` or `expected.", keys) + "`.");
            } else {
                verdict = absence == null ? guarded(seat, subject, journal) : absence;
            }
            verdicts.put(seat.measure().criterion().name(), verdict);
        }
        return verdicts;
    }

    private Verdict guarded(Seat seat, Subject subject, Journal journal) throws InterruptedException {
        try {
            return cachedOrFresh(seat, subject, journal);
        } catch (SetupException | MediaChangedException e) {
            throw e;
        } catch (BrokenMediaException e) {
            Cancel.check();
            return Verdict.fail(String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            throw new InterruptedException();
        } catch (RuntimeException | OutOfMemoryError e) {
            Cancel.check();
            System.getLogger(Panel.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "The evaluator of " + seat.measure().criterion().name() + " failed",
                            e);
            return Verdict.missing(Verdict.Cause.EVALUATOR_ERROR, "The evaluator failed: " + e);
        }
    }

    private Verdict cachedOrFresh(Seat seat, Subject subject, Journal journal) throws InterruptedException {
        Optional<Verdict> unasked = preconditions.unmet(seat.measure(), subject);
        if (unasked.isPresent()) {
            return unasked.get();
        }
        Session session = seat.session();
        if (!session.cacheable()) {
            return fresh(seat, subject, journal);
        }
        String key = Digests.ofValues(
                seat.measure().criterion().version(), subject.item().digest(), session.alsoDependsOn(subject));
        Optional<Verdict> cached = cache.verdict(key).filter(verdict -> session.stillHolds(subject, verdict));
        if (cached.isPresent()) {
            return cached.get();
        }
        Verdict verdict = fresh(seat, subject, journal);
        if (verdict.status() != Verdict.Status.MISSING) {
            journal.remember(key, verdict);
        }
        return verdict;
    }

    private static Verdict fresh(Seat seat, Subject subject, Journal journal) throws InterruptedException {
        seat.turns().acquire();
        long start = System.nanoTime();
        try {
            Verdict verdict = seat.session().evaluate(subject);
            if (!verdict.passed()) {
                Cancel.check();
            }
            return verdict;
        } finally {
            seat.turns().release();
            journal.spent(System.nanoTime() - start);
        }
    }

    private static Workbench.Memo memo(CacheTable cache) {
        return new Workbench.Memo() {
            @Override
            public Optional<String> recall(String key) {
                return cache.get(key);
            }

            @Override
            public void remember(String key, String text) {
                cache.put(key, text);
            }
        };
    }

    @Override
    public void close() {
        seats.forEach(seat -> seat.session().close());
    }
}
