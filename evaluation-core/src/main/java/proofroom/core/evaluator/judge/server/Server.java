package proofroom.core.evaluator.judge.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Access;
import proofroom.core.model.Machine;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.settings.Route;
import proofroom.core.settings.Settings;
import proofroom.core.settings.YamlEntry;

/** A model server as the project file names it. Nothing is opened, and no key is read, before {@link #connect}. */
public final class Server {
    /** A long word in mixed case is a key that was pasted in place of its variable's name. */
    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_]\\w{0,23}|[A-Z_][A-Z\\d_]*|[a-z_]+");

    private static final Pattern KEY = Pattern.compile("[ -~]+");

    final Provider provider;
    final Address address;
    final @Nullable String keyVariable;
    final Duration timeout;
    final int maxRetries;
    private final Machine machine;

    private Server(Settings settings, Provider provider) {
        YamlEntry baseUrl = settings.entry(ServerSettings.BASE_URL);
        YamlEntry key = settings.entry(ServerSettings.API_KEY_ENV);
        String typed = settings.find(ServerSettings.BASE_URL)
                .or(provider::baseUrl)
                .orElseThrow(() -> settings.missing(ServerSettings.BASE_URL));
        this.provider = provider;
        this.address = Address.read(baseUrl, typed, provider);
        this.keyVariable = settings.find(ServerSettings.API_KEY_ENV)
                .or(provider::keyVariable)
                .orElse(null);
        this.timeout = Duration.ofMillis(Math.round(1000 * settings.get(ServerSettings.TIMEOUT_S)));
        this.maxRetries = settings.get(ServerSettings.MAX_RETRIES);
        this.machine = settings.machine();
        if (keyVariable != null && !VARIABLE.matcher(keyVariable).matches()) {
            throw key.mistake(Message.of(
                    "must be the name of an environment variable, such as MY_KEY, and never the key itself."));
        }
        // Two servers can give one name to different models.
        settings.affects(ServerSettings.BASE_URL.key(), address.base());
    }

    /** Reads {@code base_url}, {@code api_key_env}, {@code timeout_s} and {@code max_retries}. */
    public static Server read(Settings settings, Provider provider) {
        return new Server(settings, provider);
    }

    /** Reads {@code provider} too. */
    public static Server read(Settings settings) {
        return read(settings, settings.get(ServerSettings.PROVIDER));
    }

    public Provider provider() {
        return provider;
    }

    public String baseUrl() {
        return address.base();
    }

    public Access access() {
        return new Access(
                Access.Kind.ENDPOINT,
                address.base(),
                Stream.ofNullable(keyVariable).toList());
    }

    /** Reads the key. The server is first called by a request. */
    public Connection connect() {
        return new Connection(
                this, Route.to(address.resolve(""), machine), keyVariable == null ? null : key(keyVariable));
    }

    /** The names of the models that the server offers, in order. */
    public List<String> models() throws InterruptedException {
        try {
            JsonNode reply = connect()
                    .get(provider == Provider.ANTHROPIC && address.query() == null ? "/models?limit=1000" : "/models");
            return reply.path("data")
                    .valueStream()
                    .map(model -> model.path("id").asText())
                    .sorted()
                    .toList();
        } catch (NoAnswerException e) {
            throw new SetupException(e.message().then(Message.of("Type the model's name instead.")), e);
        }
    }

    private String key(String variable) {
        String key = machine.variable(variable)
                .map(String::strip)
                .orElseThrow(() -> new SetupException(Message.of(
                        "%s needs a key, but the environment variable %s is not set. Set it, then start Proofroom again.",
                        address.base(), variable)));
        if (!KEY.matcher(key).matches()) {
            throw new SetupException(Message.of(
                    "The environment variable %s holds a line break or another character that no key has. Copy the key again.",
                    variable));
        }
        return key;
    }
}
