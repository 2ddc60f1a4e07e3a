package proofroom.core.model;

import java.util.List;

/**
 * Code that a project would run, or a server that it would call. The window lists these and asks before the first run.
 *
 * @param target the command line, or the address
 * @param variables the names of the environment variables whose values would be sent
 */
public record Access(Kind kind, String target, List<String> variables) {
    public enum Kind {
        COMMAND,
        ENDPOINT
    }
}
