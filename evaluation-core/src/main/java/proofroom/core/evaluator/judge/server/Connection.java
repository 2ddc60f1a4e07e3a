package proofroom.core.evaluator.judge.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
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
        HttpRequest.Builder request = HttpRequest.newBuilder(server.address.resolve(path))
                .header("Accept", "application/json")
                .header("User-Agent", "Proofroom");
        server.provider.protocol().headers(key).forEach(request::header);
        return route.authorise(request);
    }

    private JsonNode send(HttpRequest request, int retries) throws InterruptedException {
        for (int attempt = 0; ; attempt++) {
            RequestFailure trouble;
            try {
                ServerResponse response = exchange(request);
                if (response.succeeded()) {
                    return response.json();
                }
                trouble = RequestFailure.of(server, route, response);
            } catch (IOException e) {
                trouble = RequestFailure.of(server, route, e);
            }
            if (!trouble.passing() || attempt == retries) {
                throw trouble.outcome();
            }
            Thread.sleep(
                    requireNonNullElse(trouble.retryAfter(), backOff(attempt)).toMillis());
        }
    }

    /** Half a second, doubling to eight, less up to a quarter so that threads don't all come back at once. */
    private static Duration backOff(int attempt) {
        long millis = 500L << Math.min(attempt, 4);
        return Duration.ofMillis(millis - ThreadLocalRandom.current().nextLong(millis / 4));
    }

    /** The time-out covers the body too, which the request's own would not. */
    private ServerResponse exchange(HttpRequest request) throws IOException, InterruptedException {
        var body = new ByteArrayOutputStream();
        Future<HttpResponse<Void>> pending = route.client()
                .sendAsync(
                        request,
                        HttpResponse.BodyHandlers.ofByteArrayConsumer(
                                chunk -> chunk.filter(bytes -> body.size() < MAX_REPLY_BYTES)
                                        .ifPresent(body::writeBytes)));
        try {
            HttpResponse<Void> response = pending.get(server.timeout.toMillis(), TimeUnit.MILLISECONDS);
            return ServerResponse.of(response.statusCode(), response.headers(), withoutKey(body.toString(UTF_8)));
        } catch (TimeoutException e) {
            throw new HttpTimeoutException("timed out");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } finally {
            pending.cancel(true);
        }
    }

    /** Some servers quote the key that they were sent, and what they say is stored. */
    private String withoutKey(String text) {
        return key == null || key.length() < SHORTEST_SECRET
                ? text
                : text.replace(key, "[key]").replace(key.replace("/", "\\/"), "[key]");
    }
}
