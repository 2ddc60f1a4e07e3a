package proofroom.core.evaluator.ocr.models;

import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongConsumer;
import proofroom.core.model.Digests;
import proofroom.core.model.Machine;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.settings.Route;

/** Downloads from Hugging Face, or from the mirror that {@code HF_ENDPOINT} names. */
final class HubClient {
    private static final Duration STALL_LIMIT = Duration.ofSeconds(60);
    private static final long POLL_MILLIS = 100;
    private static final int MOST_REDIRECTS = 10;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    private final Machine machine;
    private final String endpoint;

    HubClient(Machine machine) {
        this.machine = machine;
        endpoint = machine.variable("HF_ENDPOINT")
                .orElse("https://huggingface.co")
                .strip()
                .replaceAll("/+$", "");
    }

    /** The file's verified bytes. Progress, in bytes, is told on the caller's thread. */
    byte[] download(OcrModel.Part part, LongConsumer progress) throws InterruptedException {
        HttpRequest.Builder request = request(part);
        URI first = request.build().uri();
        Optional<String> token = token();
        // Redirects are followed here, since each address has its own route and only the hub may see the token.
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            URI address = request.build().uri();
            if (!sameServer(address, first)) {
                token = Optional.empty();
            }
            if (token.isPresent()) {
                request.header("Authorization", "Bearer " + token.get());
            }
            var received = new ByteArrayOutputStream();
            HttpResponse<Void> response = fetch(part, request, received, progress);
            if (response.statusCode() == 200) {
                return verified(part, received.toByteArray());
            }
            if (!REDIRECTS.contains(response.statusCode())) {
                throw failure(part, refusal(response.statusCode(), token.isPresent()));
            }
            request = redirected(part, response);
        }
        throw failure(part, Message.of("there are too many redirects"));
    }

    private HttpRequest.Builder request(OcrModel.Part part) {
        try {
            return Route.newRequest().uri(URI.create(endpoint + "/" + part.hubPath()));
        } catch (IllegalArgumentException e) {
            throw new SetupException(
                    Message.of("HF_ENDPOINT must be an address that starts with https:// or http://."), e);
        }
    }

    private Optional<String> token() {
        Optional<String> token = machine.variable("HF_TOKEN").map(String::strip);
        if (token.isPresent() && !token.get().matches("[!-~]+")) {
            throw new SetupException(Message.of(
                    "The environment variable HF_TOKEN holds a character that no token has. Copy the token again."));
        }
        return token;
    }

    private static boolean sameServer(URI one, URI other) {
        return one.getScheme().equalsIgnoreCase(other.getScheme())
                && one.getHost().equalsIgnoreCase(other.getHost())
                && one.getPort() == other.getPort();
    }

    private HttpRequest.Builder redirected(OcrModel.Part part, HttpResponse<Void> response) {
        URI from = response.uri();
        try {
            URI to = from.resolve(response.headers().firstValue("Location").orElse(""));
            if ("https".equalsIgnoreCase(from.getScheme()) && !"https".equalsIgnoreCase(to.getScheme())) {
                throw failure(part, Message.of("it redirects to an address that is not secure"));
            }
            return Route.newRequest().uri(to);
        } catch (IllegalArgumentException e) {
            // Without the cause, which quotes an address that may be signed.
            throw failure(part, Message.of("its redirect can't be followed"));
        }
    }

    private static Message refusal(int status, boolean sentToken) {
        if (!Set.of(401, 403, 429).contains(status)) {
            return Message.of("the server answered with status %d", status);
        }
        return sentToken
                ? Message.of("the server answered with status %d (check HF_TOKEN)", status)
                : Message.of("the server answered with status %d (it may want a token in HF_TOKEN)", status);
    }

    private byte[] verified(OcrModel.Part part, byte[] content) {
        if (!part.matches(content)) {
            throw failure(
                    part,
                    Message.of(
                            "its checksum is %s, not %s",
                            Digests.brief(Digests.ofBytes(content)), Digests.brief(part.sha256())));
        }
        return content;
    }

    private HttpResponse<Void> fetch(
            OcrModel.Part part, HttpRequest.Builder request, ByteArrayOutputStream received, LongConsumer progress)
            throws InterruptedException {
        Route route = Route.to(request.build().uri(), machine);
        Future<HttpResponse<Void>> pending = route.client()
                .sendAsync(
                        route.authorise(request).build(),
                        head -> head.statusCode() == 200
                                ? HttpResponse.BodySubscribers.ofByteArrayConsumer(
                                        chunk -> chunk.ifPresent(received::writeBytes))
                                : HttpResponse.BodySubscribers.discarding());
        try {
            HttpResponse<Void> response = await(part, pending, received, progress);
            requireNone(route.explain(response.statusCode()));
            return response;
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            requireNone(route.explain(cause));
            throw failure(
                    part,
                    cause instanceof ConnectException
                            ? Message.of("the server can't be reached")
                            : Message.of("the connection failed (%s)", cause));
        } finally {
            pending.cancel(true);
        }
    }

    private static void requireNone(Optional<Message> proxyProblem) {
        if (proxyProblem.isPresent()) {
            throw new SetupException(Message.of("The model was not installed.").then(proxyProblem.get()));
        }
    }

    /** Polls, as the client itself never gives up on a body that has stalled. */
    private HttpResponse<Void> await(
            OcrModel.Part part,
            Future<HttpResponse<Void>> pending,
            ByteArrayOutputStream received,
            LongConsumer progress)
            throws InterruptedException, ExecutionException {
        int seen = 0;
        long quietMillis = 0;
        while (true) {
            try {
                return pending.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                quietMillis = received.size() == seen ? quietMillis + POLL_MILLIS : 0;
            }
            seen = received.size();
            if (quietMillis > STALL_LIMIT.toMillis()) {
                throw failure(part, Message.of("nothing came for %s seconds", STALL_LIMIT.toSeconds()));
            }
            if (seen > part.bytes()) {
                throw failure(part, Message.of("the server sent more than the file's %s bytes", part.bytes()));
            }
            progress.accept(seen);
        }
    }

    private SetupException failure(OcrModel.Part part, Message cause) {
        // Without the password that a mirror's address may hold.
        String address = endpoint.replaceFirst("//[^/]*@", "//") + "/" + part.hubPath();
        return new SetupException(Message.of(
                "Can't download %s: %s. The model was not installed. Try again, set HF_ENDPOINT to a mirror, or fetch the files elsewhere and run `proofroom models add FOLDER`.",
                address, cause));
    }
}
