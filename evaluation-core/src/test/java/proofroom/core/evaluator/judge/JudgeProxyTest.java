package proofroom.core.evaluator.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static proofroom.core.evaluator.judge.ModelServer.PASS;
import static proofroom.core.evaluator.judge.ModelServer.chat;
import static proofroom.core.evaluator.judge.ModelServer.reply;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import proofroom.core.evaluator.judge.ModelServer.Call;
import proofroom.core.model.SetupException;

/** The stand-in plays the proxy, so the host that the judge names is never looked up. */
class JudgeProxyTest extends JudgedProject {
    private static final String PASSWORD = "Basic YW5uOnBAc3Mrdw==";

    @BeforeEach
    void behindAProxy() {
        String proxy = server.url().replace("//", "//ann:p%40ss+w@").replace("/v1", "");
        environment.putAll(Map.of("http_proxy", proxy, "HTTPS_PROXY", proxy));
        awkward("silence.wav");
    }

    @Test
    void aJudgeAndItsTranscriberGoThroughTheProxy() throws Exception {
        server.answer(call -> call.body().contains("audio.wav") ? reply(200, "{'text': 'Hello.'}") : chat(PASS));

        judge("base_url: http://judge.invalid/v1", "transcriber: {model: m, base_url: 'http://ears.invalid/v1'}");

        List<Call> calls = server.calls();
        assertThat(calls)
                .extracting(call -> call.headers().get("Host"))
                .containsExactly("ears.invalid", "judge.invalid");
        assertThat(calls).allMatch(call -> PASSWORD.equals(call.headers().get("Proxy-Authorization")));
    }

    @Test
    void aTunnelIsAskedForWithThePasswordAndWithoutTheKey() {
        server.answer(call -> reply(403, ""));

        assertThatThrownBy(() -> judge("base_url: https://judge.invalid/v1", "media: none"))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("HTTPS_PROXY")
                .hasMessageNotContaining("ss+w");
        Call connect = server.onlyCall();
        assertThat(connect.headers().get("Proxy-Authorization")).isEqualTo(PASSWORD);
        assertThat(connect.headers().get("Authorization")).isNull();
    }

    @Test
    void aProxyThatWantsAPasswordOrIsNotThereStopsTheRunAndIsNamed() {
        server.answer(call -> reply(407, ""));
        String address = "base_url: http://judge.invalid/v1";

        assertThatThrownBy(() -> judge(address, "media: none")).hasMessageContainingAll("proxy", "password");
        assertThatThrownBy(() -> judge(address.replace("http", "https"), "media: none"))
                .hasMessageContainingAll("proxy", "password");
        server.close();
        assertThatThrownBy(() -> judge(address, "media: none")).hasMessageContaining("http_proxy");
    }

    @Test
    void aServerOnThisComputerIsCalledDirectly() throws Exception {
        try (var proxy = new ModelServer()) {
            environment.put("http_proxy", proxy.url());

            assertThat(judge("media: none").passed()).isTrue();
            assertThat(proxy.calls()).isEmpty();
        }
    }
}
