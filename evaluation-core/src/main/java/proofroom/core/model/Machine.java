package proofroom.core.model;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** What a project takes from the computer that it runs on: environment variables, and the user's own folder. */
public final class Machine {
    private final Map<String, String> environment;

    public Machine(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    public static Machine current() {
        return new Machine(System.getenv());
    }

    /** The value of an environment variable, unless it is unset or blank. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    /** Where models, settings and logs are kept. It may not exist yet. */
    public Path home() {
        return variable("PROOFROOM_HOME")
                .map(home -> Path.of(home).toAbsolutePath())
                .orElseGet(() ->
                        Path.of(variable("HOME").orElse(System.getProperty("user.home")), ".config", "proofroom"));
    }
}
