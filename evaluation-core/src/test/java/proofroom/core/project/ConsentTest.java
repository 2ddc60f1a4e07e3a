package proofroom.core.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.model.Access;
import proofroom.core.model.Machine;

class ConsentTest {
    @TempDir
    Path folder;

    private Consent consent(String project, String system) {
        Machine machine =
                new Machine(Map.of("PROOFROOM_HOME", folder.resolve("home").toString()));
        String yaml = "systems: {mine: {%s}}\nevaluators: [{type: media_check, criterion: c}]".formatted(system);
        return Consent.of(Project.parse(folder.resolve(project).resolve("proofroom.yaml"), yaml, machine), machine);
    }

    @Test
    void savedFilesNeedNone() {
        assertThat(consent("a", "files: '*.png'").status()).isEqualTo(Consent.Status.SETTLED);
    }

    @Test
    void itHoldsForOneFolderAndOneListOfCommands() {
        assertThat(consent("a", "command: [draw, a b]").status()).isEqualTo(Consent.Status.UNASKED);

        consent("a", "command: [draw, a b]").give();

        assertThat(consent("a", "command: [draw, a b], timeout_s: 5").status()).isEqualTo(Consent.Status.SETTLED);
        assertThat(consent("a", "command: [draw, a, b]").status()).isEqualTo(Consent.Status.CHANGED);
        assertThat(consent("copy", "command: [draw, a b]").status()).isEqualTo(Consent.Status.UNASKED);
        assertThat(folder.resolve("a")).doesNotExist();
    }

    @Test
    void sendingAnotherVariableAsksAgain() {
        String http = "http: {url: 'http://localhost/make', headers: {X-Key: '${%s}'}}";
        consent("a", http.formatted("ONE")).give();

        Consent changed = consent("a", http.formatted("OTHER"));

        assertThat(changed.status()).isEqualTo(Consent.Status.CHANGED);
        assertThat(changed.access())
                .containsExactly(new Access(Access.Kind.ENDPOINT, "http://localhost/make", List.of("OTHER")));
    }
}
