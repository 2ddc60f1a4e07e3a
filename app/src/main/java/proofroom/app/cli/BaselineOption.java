package proofroom.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import proofroom.core.model.Run;
import proofroom.core.workspace.Workspace;

/** The {@code --baseline} of the commands that can set a run against another. */
final class BaselineOption {
    @Option(names = "--baseline", paramLabel = "RUN", description = "The run to compare with.")
    private @Nullable String name;

    @Nullable
    Run in(Workspace workspace) {
        return name == null ? null : workspace.find(name);
    }
}
