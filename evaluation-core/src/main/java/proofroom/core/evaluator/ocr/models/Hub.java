package proofroom.core.evaluator.ocr.models;

import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongConsumer;
import proofroom.core.model.Digests;
import proofroom.core.model.Machine;
import proofroom.core.model.SetupException;

/** Downloads from Hugging Face, or from the mirror that {@code HF_ENDPOINT} names. */
final class Hub {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final long SPELL_MILLIS = 100;

    private final String endpoint;

    Hub(Machine machine) {
        endpoint = machine.variable("HF_ENDPOINT")
                .orElse("https://huggingface.co")
                .strip()
                .replaceAll("/+$", "");
    }

    /** The file's verified bytes. Progress, in bytes, is told on the caller's thread. */
    byte[] download(Model.Part part, LongConsumer progress) throws InterruptedException {
        HttpRequest request = request(part);
        var received = new ByteArrayOutputStream();
        var response = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .sendAsync(
                        request,
                        HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk -> chunk.ifPresent(received::writeBytes)));
        try {
            await(request, response, received, part.bytes(), progress);
        } finally {
            response.cancel(true);
        }
        byte[] content = received.toByteArray();
        if (!part.matches(content)) {
            throw failure(
                    request,
                    "its checksum is %s, not %s"
                            .formatted(Digests.brief(Digests.ofBytes(content)), Digests.brief(part.sha256())));
        }
        return content;
    }

    private HttpRequest request(Model.Part part) {
        try {
            return HttpRequest.newBuilder(URI.create(endpoint + "/" + part.hubPath()))
                    .build();
        } catch (IllegalArgumentException e) {
            throw new SetupException("HF_ENDPOINT must be an address that starts with https:// or http://.", e);
        }
    }

    /** Waits in short spells, as the client itself never gives up on a body that has stalled. */
    private static void await(
            HttpRequest request,
            Future<HttpResponse<Void>> response,
            ByteArrayOutputStream received,
            long expectedBytes,
            LongConsumer progress)
            throws InterruptedException {
        int seen = 0;
        long quietMillis = 0;
        while (!answered(request, response)) {
            quietMillis = received.size() == seen ? quietMillis + SPELL_MILLIS : 0;
            seen = received.size();
            if (quietMillis > PATIENCE.toMillis()) {
                throw failure(request, "nothing came for " + PATIENCE.toSeconds() + " seconds");
            }
            if (seen > expectedBytes) {
                throw failure(request, "the server sent more than the file's " + expectedBytes + " bytes");
            }
            progress.accept(seen);
        }
    }

    private static boolean answered(HttpRequest request, Future<HttpResponse<Void>> response)
            throws InterruptedException {
        try {
            int status = response.get(SPELL_MILLIS, TimeUnit.MILLISECONDS).statusCode();
            if (status != 200) {
                throw failure(request, "the server answered with status " + status);
            }
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw failure(
                    request,
                    cause instanceof ConnectException
                            ? "the server can't be reached"
                            : "the connection failed (" + cause.getMessage() + ")");
        }
    }

    private static SetupException failure(HttpRequest request, String cause) {
        // Without the password that a mirror's address may hold.
        String address = request.uri().toString().replaceFirst("//[^/]*@", "//");
        return new SetupException(("Can't download %s: %s. The model was not installed. Try again, set HF_ENDPOINT to a"
                        + " mirror, or fetch the files elsewhere and run `proofroom models add FOLDER`.")
                .formatted(address, cause));
    }
}
