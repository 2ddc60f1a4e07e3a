package proofroom.core.evaluator.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;
import proofroom.core.model.Verdict;

class TranscriptMatchTest {
    private final MockWebServer server = new MockWebServer();
    private TryOut project;

    @BeforeEach
    void inFolder(@TempDir Path folder) {
        project = new TryOut(folder)
                .rows("cases.jsonl", "{'id': 'a', 'expected': {'transcript': 'Mind the wide gap.'}}")
                .project(
                        "files: '{id}.wav'",
                        "type: transcript_match, transcriber: {model: m, base_url: '%s'}".formatted(server.url("/v1")));
        TestFiles.awkwardAs("streamed.wav", folder.resolve("a.wav"));
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void theTranscriberHearsTheSoundAndIsNotShownTheReference() throws Exception {
        server.enqueue(new MockResponse().setBody("{\"text\": \"mind the wide cap\"}"));

        assertThat(project.verdicts().get(0).score()).isEqualTo(0.25);
        assertThat(server.takeRequest().getBody().readUtf8()).doesNotContain("wide gap");
    }

    @Test
    void noTranscriptIsMissingNotFailed() throws Exception {
        server.enqueue(new MockResponse().setBody("{}"));

        assertThat(project.verdicts().get(0).cause()).isEqualTo(Verdict.Cause.EVALUATOR_ERROR);
    }

    @Test
    void aFileWithoutSoundFailsUnsent() throws Exception {
        TestFiles.awkwardAs("black.png", project.folder.resolve("a.wav"));

        assertThat(project.verdicts().get(0)).isEqualTo(Verdict.fail("There is no output sound."));
        assertThat(server.getRequestCount()).isZero();
    }
}
