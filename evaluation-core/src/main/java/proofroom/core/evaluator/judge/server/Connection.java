package proofroom.core.evaluator.judge.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.failsafe.ExecutionContext;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import proofroom.core.settings.Route;

/**
 * Requests to one server, tried again where that can help. Several threads may share it. What would fail for every item
 * is a {@link SetupException}, and what failed for this one a {@link NoAnswerException}.
 */
public final class Connection {
    private static final int MAX_REPLY_BYTES = 8_000_000;
    /** A shorter key is a placeholder such as "none", and hiding it would spoil ordinary words. */
    private static final int SHORTEST_SECRET = 8;

    private final Server server;
    private final Route route;
    private final @Nullable String key;

    Connection(Server server, Route route, @Nullable String key) {
        this.server = server;
        this.route = route;
        this.key = key;
    }

    JsonNode get(String path) throws InterruptedException {
        return send(request(path).build(), 0);
    }

    /** @param path what follows {@code base_url} */
    public JsonNode post(String path, String contentType, byte[] body) throws InterruptedException {
        HttpRequest request = request(path)
                .header("Content-Type", contentType)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return send(request, server.maxRetries);
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = Route.newRequest()
                .uri(server.address.resolve(path))
                .header("Accept", "application/json")
                .header("User-Agent", "Proofroom");
        server.provider.api().headers(key).forEach(request::header);
        return route.authorise(request);
    }

    private JsonNode send(HttpRequest request, int retries) throws InterruptedException {
        RetryPolicy<JsonNode> policy = RetryPolicy.<JsonNode>builder()
                .handle(RetryableException.class)
                .withMaxRetries(retries)
                .withDelayFn(Connection::delay)
                .build();
        try {
            return Failsafe.with(policy).get(() -> attempt(request));
        } catch (RetryableException e) {
            throw e.failure();
        } catch (FailsafeException e) {
            // Failsafe wraps an interruption, of a request or of a wait, and sets the thread's flag again.
            if (e.getCause() instanceof InterruptedException interruption) {
                Thread.interrupted();
                throw interruption;
            }
            throw e;
        }
    }

    /**
     * What the server asked for, or else half a second, doubling to eight, less up to a quarter so that threads don't
     * all come back at once. Failsafe's own jitter would also shorten the wait that a server asked for.
     */
    private static Duration delay(ExecutionContext<JsonNode> execution) {
        long millis = 500L << Math.min(execution.getAttemptCount() - 1, 4);
        Duration backOff =
                Duration.ofMillis(millis - ThreadLocalRandom.current().nextLong(millis / 4));
        return execution.<RetryableException>getLastException().retryAfter().orElse(backOff);
    }

    private JsonNode attempt(HttpRequest request) throws InterruptedException {
        var body = new ByteArrayOutputStream();
        HttpResponse.BodyHandler<Void> capped = HttpResponse.BodyHandlers.ofByteArrayConsumer(
                chunk -> chunk.filter(bytes -> body.size() < MAX_REPLY_BYTES).ifPresent(body::writeBytes));
        try {
            HttpResponse<Void> head = route.send(request, capped, server.timeout);
            var response = ServerResponse.of(head.statusCode(), head.headers(), withoutKey(body.toString(UTF_8)));
            if (!response.succeeded()) {
                throw RequestFailures.of(server, route, response);
            }
            return response.json();
        } catch (IOException e) {
            throw RequestFailures.of(server, route, e, withoutKey(String.valueOf(e.getMessage())));
        }
    }

    /** Some servers quote the key that they were sent, and what they say is stored. */
    private String withoutKey(String text) {
        return key == null || key.length() < SHORTEST_SECRET
                ? text
                : text.replace(key, "[key]").replace(key.replace("/", "\\/"), "[key]");
    }
}
