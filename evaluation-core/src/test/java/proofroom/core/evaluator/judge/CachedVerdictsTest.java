package proofroom.core.evaluator.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import proofroom.core.TestFiles;
import proofroom.core.evaluator.Subject;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.model.Data;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.run.RunListener;
import proofroom.core.workspace.Workspace;

class CachedVerdictsTest extends JudgedProject {
    private Workspace workspace;
    private Result result;

    @Test
    void anEarlierVerdictHoldsUnlessItsReplyWasMisreadOrItsPromptCut() throws Exception {
        awkward("poster_ok.png");
        evaluate();

        assertThat(holdsWithoutRevision(evidence -> {})).isTrue();
        assertThat(holdsWithoutRevision(
                        evidence -> evidence.put("reply", "{\"a\": \"\"b\", \"c\": [{\"pass\": true}]}")))
                .isFalse();
        assertThat(holdsWithoutRevision(evidence -> evidence.put("prompt", "word ".repeat(5000))))
                .isFalse();
    }

    @Test
    void anEarlierVerdictOnAPictureThatWentUnconvertedDoesNotHold() throws Exception {
        TestFiles.write(folder.resolve("deep.png"), TaggedPictures.sixteenBitPng());
        item("a", "deep.png");
        evaluate();

        assertThat(holdsWithoutRevision(evidence -> {})).isTrue();
        assertThat(holdsWithoutRevision(
                        evidence -> evidence.withObject("/images/0").putArray("changes")))
                .isFalse();
    }

    @Test
    void onlyAnEarlierVerdictOnWhisperCppsTranscriptDoesNotHold() throws Exception {
        awkward("silence.wav");
        hear("Hello.");

        evaluate(transcriber());
        assertThat(holdsWithoutRevision(evidence -> {})).isTrue();

        evaluate(transcriber().replace("/v1", "/inference"));
        assertThat(holds(result.verdict("fits"))).isTrue();
        assertThat(holdsWithoutRevision(evidence -> {})).isFalse();
    }

    private void evaluate(String... settings) throws InterruptedException {
        workspace = open(settings);
        result = workspace.results(workspace.run("steps20", RunListener.NONE)).get(0);
    }

    private boolean holdsWithoutRevision(Consumer<ObjectNode> change) throws Exception {
        Verdict verdict = result.verdict("fits");
        ObjectNode evidence = ((ObjectNode) verdict.evidence().tree()).without("revision");
        change.accept(evidence);
        return holds(new Verdict(verdict.status(), null, null, verdict.reason(), Data.of(evidence)));
    }

    private boolean holds(Verdict cached) throws Exception {
        var judge = (RubricJudge) workspace.project().evaluator("fits").evaluator();
        try (MediaFile file = workspace.media().open(result.item().media().get(0))) {
            return judge.stillHolds(new Subject("steps20", result.item(), List.of(file)), cached);
        }
    }
}
