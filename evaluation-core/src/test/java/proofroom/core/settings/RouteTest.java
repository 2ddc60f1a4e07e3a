package proofroom.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.model.Machine;
import proofroom.core.model.SetupException;

/** Routes are only worked out here. No request is sent. */
class RouteTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            http://localhost:8000      | ''                    | direct
            http://App.LOCALHOST.      | ''                    | direct
            http://127.3.2.1           | ''                    | direct
            http://[::1]:8000          | ''                    | direct
            http://[::ffff:127.0.0.1]  | ''                    | direct
            http://0.0.0.0:8000        | ''                    | direct
            http://127.a.invalid       | ''                    | proxy.invalid:80
            http://a.invalid           | *                     | direct
            http://b.a.invalid         | x.invalid, A.invalid  | direct
            http://a.invalid           | .a.invalid            | direct
            http://b.a.invalid         | *.a.invalid           | direct
            http://ba.invalid          | a.invalid,,<local>    | proxy.invalid:80
            http://a.invalid           | a.invalid:80          | direct
            http://a.invalid:8000      | a.invalid:80          | proxy.invalid:80
            http://192.0.2.7           | 192.0.2.0/29          | direct
            http://192.0.2.8           | 192.0.2.0/29,2.8,::/0 | proxy.invalid:80
            http://[2001:db8::7]       | 2001:db8::/32         | direct
            http://[2001:db8::7]:81    | [2001:db8::7]:81      | direct
            """)
    void thisComputerAndListedHostsAreReachedDirectly(String address, String noProxy, String way) {
        assertThat(way(address, Map.of("HTTP_PROXY", "proxy.invalid", "no_proxy", noProxy)))
                .isEqualTo(way);
    }

    @Test
    void eachSchemeHasItsVariableAndLowerCaseWins() {
        var both = Map.of("https_proxy", "http://lower.invalid:1/", "HTTPS_PROXY", "upper.invalid:2");

        assertThat(way("https://a.invalid", both)).isEqualTo("lower.invalid:1");
        assertThat(way("http://a.invalid", both)).isEqualTo("direct");
        assertThat(way("https://a.invalid", Map.of("https_proxy", "p.invalid", "NO_PROXY", "a.invalid")))
                .isEqualTo("direct");
    }

    @ParameterizedTest
    @ValueSource(strings = {"socks5://ann:secret@p.invalid", "http://ann:secret ^@p.invalid", "ann:secret@p:99999"})
    void aProxyThatCannotBeUsedIsAMistakeThatHidesItsPassword(String value) {
        assertThatThrownBy(() -> way("http://a.invalid", Map.of("HTTP_PROXY", value)))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("HTTP_PROXY")
                .hasMessageNotContaining("secret")
                .hasNoCause();
        assertThat(way("http://localhost", Map.of("HTTP_PROXY", value))).isEqualTo("direct");
    }

    private static String way(String address, Map<String, String> environment) {
        URI uri = URI.create(address);
        return Route.to(uri, new Machine(environment))
                .client()
                .proxy()
                .map(selector -> (InetSocketAddress) selector.select(uri).get(0).address())
                .map(proxy -> proxy.getHostString() + ":" + proxy.getPort())
                .orElse("direct");
    }
}
