package proofroom.core.system.process;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import proofroom.core.model.Json;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.SetupException;

/** The processes of one program. Each serves many requests, and one that fails is replaced for the next. */
public final class Workers implements AutoCloseable {
    private final Launch launch;
    private final Pace pace;
    private final Consumer<String> log;
    private final Semaphore turns;
    private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();
    private volatile ObjectNode greeting = Json.object();

    Workers(Launch launch, Pace pace, Consumer<String> log) throws InterruptedException {
        this.launch = launch;
        this.pace = pace;
        this.log = log;
        this.turns = new Semaphore(pace.concurrency());
        idle.push(start());
    }

    /** What the program said of itself under a key of its ready line. */
    public Optional<String> declared(String key) {
        return Optional.of(greeting.path(key))
                .filter(value -> value.isValueNode() && !value.isNull())
                .map(JsonNode::asText);
    }

    /**
     * @throws NoAnswerException after a crash, a time-out or a reply that breaks the protocol
     * @throws MediaChangedException where the program found that a file's bytes had changed
     * @throws SetupException where a new process is needed and can't start
     */
    public Answer ask(ObjectNode request) throws InterruptedException {
        turns.acquire();
        try {
            Worker worker = idle.poll();
            if (worker != null) {
                boolean endedWhileIdle = !worker.isAlive() && worker.hasAnswered();
                try {
                    return ask(worker, request);
                } catch (NoAnswerException e) {
                    // Some commands answer once and exit. That is no fault of this request, so it gets a new process.
                    if (!endedWhileIdle && !(worker.hasAnswered() && worker.exitedCleanly())) {
                        throw e;
                    }
                }
            }
            return ask(start(), request);
        } finally {
            turns.release();
        }
    }

    private Answer ask(Worker worker, ObjectNode request) throws InterruptedException {
        boolean keep = false;
        try {
            Answer answer = worker.ask(request, pace);
            if (answer.reply().get("media_changed") instanceof ObjectNode change) {
                throw new MediaChangedException(
                        change.path("path").asText(),
                        change.path("recorded").asText(),
                        change.path("found").asText());
            }
            JsonNode restart = answer.reply().remove("restart");
            keep = Protocol.isComplete(answer.reply()) && (restart == null || !restart.asBoolean());
            return answer;
        } finally {
            if (keep) {
                idle.push(worker);
            } else {
                worker.end();
            }
        }
    }

    private Worker start() throws InterruptedException {
        Worker worker = new Worker(launch, log);
        boolean ready = false;
        try {
            if (launch.startup() != null) {
                greeting = worker.awaitReady(launch.startup());
            }
            ready = true;
            return worker;
        } catch (NoAnswerException e) {
            throw new SetupException(
                    "`%s` did not start. %s\nIt was run by `%s` in %s. Correct the code, or the setting that names it."
                            .formatted(
                                    launch.name(), e.getMessage(), launch.argv().get(0), launch.folder()),
                    e);
        } finally {
            if (!ready) {
                worker.end();
            }
        }
    }

    @Override
    public void close() {
        idle.forEach(Worker::dismiss);
        idle.forEach(Worker::retire);
        idle.clear();
    }
}
