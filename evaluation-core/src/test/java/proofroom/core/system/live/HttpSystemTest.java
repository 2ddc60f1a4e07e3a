package proofroom.core.system.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;
import proofroom.core.model.Json;
import proofroom.core.model.Machine;
import proofroom.core.model.Output;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Route;

class HttpSystemTest {
    private static final String KEY = "sk-not-a-real-key";

    private final MockWebServer server = new MockWebServer();
    private TryOut project;

    @BeforeEach
    void inFolder(@TempDir Path folder) {
        project = new TryOut(folder).cases("a").variable("MY_KEY", KEY);
        settings("", "");
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    private void settings(String ofHttp, String ofSystem) {
        project.project(
                "http: {url: '%s', headers: {Authorization: 'Bearer ${MY_KEY}'}%s}%s"
                        .formatted(server.url("/make"), ofHttp, ofSystem),
                "type: media_check");
    }

    private String outputFor(MockResponse response) throws InterruptedException {
        server.enqueue(response);
        return project.outputs().get("a");
    }

    @Test
    void postsTheCaseWithItsKeyAndFiles() throws Exception {
        byte[] photo = Files.readAllBytes(TestFiles.awkward("black.png", project.folder));
        project.rows("cases.jsonl", "{'id': 'a', 'prompt': '고양이', 'media': 'black.png', 'expected': {'x': 1}}");
        settings(", embed_media: true", "");

        assertThat(outputFor(new MockResponse().setBody("{\"output\": \"cat\"}")))
                .isEqualTo("\"cat\"");

        RecordedRequest request = server.takeRequest();
        JsonNode body = Json.read(request.getBody().readUtf8(), JsonNode.class);
        assertThat(request.getHeader("Authorization")).isEqualTo("Bearer " + KEY);
        assertThat(body.at("/input/prompt").asText()).isEqualTo("고양이");
        assertThat(body.at("/media/0/data").binaryValue()).isEqualTo(photo);
        assertThat(body.has("expected")).isFalse();
    }

    @Test
    void aSystemElsewhereIsReachedThroughTheProxy() throws Exception {
        project.variable("HTTP_PROXY", "127.0.0.1:" + server.getPort());
        project.project("http: {url: 'http://maker.invalid/make'}", "type: media_check");

        assertThat(outputFor(new MockResponse().setBody("{\"output\": \"cat\"}")))
                .isEqualTo("\"cat\"");
        assertThat(server.takeRequest().getRequestLine()).startsWith("POST http://maker.invalid/make ");
    }

    @Test
    void mediaIsSavedUnderTheFormatOfItsBytes() throws Exception {
        byte[] png = Files.readAllBytes(TestFiles.awkward("poster_ok.png", project.folder));
        server.enqueue(
                new MockResponse().setHeader("Content-Type", "text/plain").setBody(new okio.Buffer().write(png)));

        Output output = project.run().get(0).item().output();

        assertThat(output.media().get(0).path()).matches("outputs/mine/[^/]+/a/output.png");
        assertThat(project.folder.resolve(output.media().get(0).path())).hasBinaryContent(png);
        assertThat(output.latencyS()).isPositive();
    }

    @Test
    void brokenMediaFailsItsChecks() throws Exception {
        server.enqueue(new MockResponse().setHeader("Content-Type", "image/png"));

        assertThat(project.verdicts().get(0).status()).isEqualTo(Verdict.Status.FAIL);
    }

    @Test
    void aFailureLeavesTheItemMissingAndNeverRepeatsTheKey() throws Exception {
        assertThat(outputFor(new MockResponse().setResponseCode(401).setBody("bad key " + KEY)))
                .isEqualTo("SYSTEM_ERROR: The server answered HTTP 401. bad key ${MY_KEY}");
        assertThat(outputFor(new MockResponse().setResponseCode(307).setHeader("Location", "/elsewhere")))
                .contains("Redirects are not followed");
        assertThat(outputFor(new MockResponse().setBody("<html>"))).contains("neither media nor a JSON object");
        assertThat(server.getRequestCount()).isEqualTo(3);
    }

    @Test
    void theTimeOutCoversABodyThatTrickles() throws Exception {
        settings("", ", timeout_s: 0.3");

        assertThat(outputFor(new MockResponse().setBody(" ".repeat(99)).throttleBody(20, 200, TimeUnit.MILLISECONDS)))
                .contains("within 0.3 s");
    }

    @Test
    void aBodyPastTheLimitIsRefused() {
        server.enqueue(new MockResponse().setBody("x".repeat(101)));

        assertThatThrownBy(() -> Route.to(server.url("/").uri(), new Machine(Map.of()))
                        .client()
                        .send(
                                Route.newRequest().uri(server.url("/").uri()).build(),
                                head -> new CappedBody<>(HttpResponse.BodySubscribers.discarding(), 100)))
                .hasRootCauseInstanceOf(CappedBody.TooLongException.class);
    }

    @Test
    void anUnsetVariableStopsTheRunBeforeAnyRequest() {
        project.variable("MY_KEY", "");

        assertThatThrownBy(project::run).isInstanceOf(SetupException.class).hasMessageContaining("MY_KEY");
        assertThat(server.getRequestCount()).isZero();
    }
}
