package proofroom.packaging.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import proofroom.core.media.Picture;
import proofroom.core.model.Json;
import proofroom.core.model.Run;
import proofroom.core.project.Project;
import proofroom.core.run.RunListener;
import proofroom.core.workspace.Workspace;

/**
 * How near a judge comes to the ideal rate, where a stand-in server takes 200 ms and is given 8 requests at once. The
 * whole run is timed: reading, hashing, decoding, sending and storing. The arguments are the sides of the square PNGs to try.
 */
public final class JudgeBench {
    private static final int DELAY_MS = 200;
    private static final int CONCURRENCY = 8;
    private static final int ITEMS = 800;
    private static final int FIRST_ITEMS = 160;
    private static final byte[] REPLY = Json.write(Map.of(
                    "choices",
                    List.of(Map.of("message", Map.of("content", "{\"reason\": \"Fine.\", \"pass\": true}")))))
            .getBytes(UTF_8);

    private final int side;
    private final int items;
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicInteger mostInFlight = new AtomicInteger();

    private JudgeBench(int side, int items) {
        this.side = side;
        this.items = items;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        // Otherwise the stand-in holds each body back for 40 ms, waiting for its headers to be acknowledged.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // Loading the code costs the same however long the run is, so it is shown apart from the rate.
        System.out.print("In a new process, ");
        new JudgeBench(512, FIRST_ITEMS).measure();
        for (String side : args.length == 0 ? List.of("512", "1024") : List.of(args)) {
            new JudgeBench(Integer.parseInt(side), ITEMS).measure();
        }
    }

    private void measure() throws IOException, InterruptedException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        ExecutorService threads = Executors.newCachedThreadPool();
        server.setExecutor(threads);
        server.createContext("/", this::answer);
        server.start();
        Path folder = Files.createTempDirectory("judge-bench");
        try {
            writeProject(folder, server.getAddress().getPort());
            report(folder);
        } finally {
            server.stop(0);
            threads.shutdownNow();
            Corpus.deleteTree(folder);
        }
    }

    private void report(Path folder) throws InterruptedException {
        try (Workspace workspace = Workspace.open(folder)) {
            long start = System.nanoTime();
            Run run = workspace.run("bench", RunListener.NONE);
            double seconds = (System.nanoTime() - start) / 1e9;
            long judged = workspace.results(run).stream()
                    .filter(result -> result.verdict("fits").passed())
                    .count();
            double ideal = CONCURRENCY * 1000.0 / DELAY_MS;
            System.out.printf(
                    Locale.ROOT,
                    "%d px: %d of %d items judged in %.1f s: %.1f a second, %.1f%% of the ideal %.0f; at most %d at once%n",
                    side,
                    judged,
                    run.size(),
                    seconds,
                    judged / seconds,
                    100 * judged / seconds / ideal,
                    ideal,
                    mostInFlight.get());
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            mostInFlight.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
            long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(DELAY_MS);
            exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
            TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
            inFlight.decrementAndGet();
            exchange.sendResponseHeaders(200, REPLY.length);
            exchange.getResponseBody().write(REPLY);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Every case has its own prompt, so none is answered from the cache. */
    private void writeProject(Path folder, int port) throws IOException {
        int[] pixels = new int[side * side];
        Random grain = new Random(1);
        Arrays.setAll(
                pixels,
                i -> 0xFF000000 | ((i % side * 256 / side) << 16) | ((i / side * 256 / side) << 8) | grain.nextInt(4));
        Files.write(folder.resolve("picture.png"), new Picture(side, side, pixels).png());
        Files.write(folder.resolve("cases.jsonl"), lines(id -> Map.of("id", id, "prompt", "Case " + id)));
        Files.write(folder.resolve("replies.jsonl"), lines(id -> Map.of("id", id, "media", List.of("picture.png"))));
        Files.writeString(folder.resolve(Project.FILE_NAME), """
                dataset: cases.jsonl
                systems:
                  bench: {outputs: replies.jsonl}
                evaluators:
                  - type: rubric_judge
                    criterion: fits
                    base_url: http://127.0.0.1:%d/v1
                    model: stand-in
                    rubric_text: Pass if the picture fits the prompt.
                    media: output
                    concurrency: %d
                """.formatted(port, CONCURRENCY));
    }

    private List<String> lines(IntFunction<Object> row) {
        return IntStream.range(0, items).mapToObj(row).map(Json::write).toList();
    }
}
