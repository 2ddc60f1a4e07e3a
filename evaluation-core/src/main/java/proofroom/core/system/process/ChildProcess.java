package proofroom.core.system.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.function.FailableConsumer;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.system.process.PipeReader.OutputLine;

/** One child process, asked one thing at a time. After a {@link NoReplyException} it is fit only to be ended. */
final class ChildProcess {
    private static final int MAX_LOG_BYTES = 4000;
    private static final int LINES_KEPT = 5;
    private static final int EXIT_ON_CTRL_C = 130;
    private static final Duration GRACE = Duration.ofSeconds(3);
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

    private final Consumer<String> log;
    private final Process process;
    private final ProcessTree tree;
    private final List<Thread> readers;
    /** Writing blocks while the child is not reading, and no time-out or interruption reaches a blocked write. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("child-input")
            .daemon(true)
            .build());

    private final BlockingQueue<Supplier<ObjectNode>> replies = new ArrayBlockingQueue<>(4);
    private final Deque<String> lastPrinted = new ArrayDeque<>();
    private volatile ObjectNode request = Json.object();
    private boolean started;
    private boolean answered;

    ChildProcess(Launch launch, Consumer<String> log) {
        this.log = log;
        this.process = launch.start();
        this.tree = new ProcessTree(process);
        this.readers = List.of(
                PipeReader.follow(process.getInputStream(), WireFormat.MAX_REPLY_BYTES, this::takeLine),
                PipeReader.follow(process.getErrorStream(), MAX_LOG_BYTES, line -> printed(line.text())));
    }

    /** Waits for the line with which the process says that it has loaded, and returns it. */
    ObjectNode awaitReady(Duration startup) throws InterruptedException {
        ObjectNode line = next(
                startup,
                Message.of(
                        "It was not ready within %s s. Raise `startup_timeout_s`; a command prints {\"ready\": true} when it is.",
                        RequestLimits.inSeconds(startup)));
        if (!line.path("ready").asBoolean()) {
            throw new NoReplyException(
                    line.hasNonNull("error")
                            ? Message.text(line.get("error").asText())
                            : Message.of("Its first reply must be {\"ready\": true}."));
        }
        started = true;
        tree.noteDescendants();
        return line;
    }

    TimedReply ask(ObjectNode newRequest, RequestLimits limits) throws InterruptedException {
        if (answered) {
            // Whatever came after the last reply answers nothing.
            replies.clear();
        }
        request = newRequest;
        byte[] line = (Json.write(newRequest) + "\n").getBytes(UTF_8);
        long since = System.nanoTime();
        write(pipe -> {
            pipe.write(line);
            pipe.flush();
        });
        ObjectNode reply = next(limits.timeout(), limits.timedOut());
        if (!started && reply.has("ready") && !reply.has("id")) {
            started = true;
            since = System.nanoTime();
            reply = next(limits.timeout(), limits.timedOut());
        }
        TimedReply timed = new TimedReply(reply, started ? (System.nanoTime() - since) / 1e9 : null);
        WireFormat.requireSameItem(newRequest, reply);
        if (!answered) {
            started = true;
            answered = true;
            tree.noteDescendants();
        }
        synchronized (lastPrinted) {
            lastPrinted.clear();
        }
        return timed;
    }

    boolean hasAnswered() {
        return answered;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    boolean exitedCleanly() {
        return !process.isAlive() && process.exitValue() == 0;
    }

    /** Closes its input, which tells it that no more is coming. */
    void closeInput() {
        tree.noteDescendants();
        write(OutputStream::close);
    }

    /** Lets a dismissed process tidy up before it is ended. */
    void endAfterGrace() {
        tree.awaitExit(GRACE);
        end();
    }

    void end() {
        tree.end();
        writer.shutdown();
    }

    private void write(FailableConsumer<OutputStream, IOException> writing) {
        writer.execute(() -> {
            try {
                writing.accept(process.getOutputStream());
            } catch (IOException e) {
                // The process has gone, which whoever waits for its reply finds out.
            }
        });
    }

    private ObjectNode next(Duration limit, Message timedOut) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        for (int round = 1; process.isAlive(); round++) {
            Supplier<ObjectNode> reply = replies.poll(50, TimeUnit.MILLISECONDS);
            if (reply != null) {
                return reply.get();
            }
            if (System.nanoTime() - deadline > 0) {
                throw failure(timedOut);
            }
            if (round % 10 == 2) {
                tree.noteDescendants();
            }
        }
        // Its last lines may still be on their way. A descendant can hold the pipes open, hence the limit.
        for (Thread reader : readers) {
            reader.join(500);
        }
        Supplier<ObjectNode> last = replies.poll();
        if (last != null) {
            return last.get();
        }
        if (process.exitValue() == EXIT_ON_CTRL_C) {
            // A terminal signals the child too. The run's own interruption is about to come, and this is no crash.
            Thread.sleep(1000);
        }
        throw failure(Message.of("The process ended with exit code %s before it replied.", process.exitValue()));
    }

    /** A reply may follow a print that lacked its newline. */
    private void takeLine(OutputLine line) {
        int start = Math.max(0, line.text().indexOf('{'));
        String json = line.text().substring(start);
        Optional<ObjectNode> parsed = line.cut() ? Optional.empty() : WireFormat.parse(json);
        boolean alone = line.text().substring(0, start).replace('\uFEFF', ' ').isBlank();
        if (parsed.isPresent() && WireFormat.isReply(parsed.get(), request) && (alone || answers(parsed.get()))) {
            printed(line.text().substring(0, start));
            replies.offer(parsed::get);
        } else if (line.cut() || (parsed.isEmpty() && alone && json.startsWith("{\"id\""))) {
            Message problem = line.cut()
                    ? WireFormat.TOO_LONG
                    : Message.of("The reply is not one line of JSON: %s", WireFormat.excerpt(json));
            replies.offer(() -> {
                throw new NoReplyException(problem);
            });
        } else {
            printed(StringUtils.truncate(line.text(), MAX_LOG_BYTES));
        }
    }

    private boolean answers(ObjectNode reply) {
        return reply.has("pass") || (reply.has("id") && reply.get("id").equals(request.get("id")));
    }

    private void printed(String line) {
        String plain = COLOUR.matcher(line).replaceAll("");
        if (plain.isBlank()) {
            return;
        }
        log.accept(plain);
        synchronized (lastPrinted) {
            lastPrinted.add(WireFormat.excerpt(plain));
            if (lastPrinted.size() > LINES_KEPT) {
                lastPrinted.remove();
            }
        }
    }

    private NoReplyException failure(Message what) {
        synchronized (lastPrinted) {
            return new NoReplyException(
                    lastPrinted.isEmpty()
                            ? what
                            : Message.of("%s It last printed:\n%s", what, String.join("\n", lastPrinted)));
        }
    }
}
