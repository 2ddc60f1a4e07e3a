package proofroom.app.cli;

import picocli.CommandLine.Parameters;
import proofroom.core.model.Run;
import proofroom.core.workspace.Workspace;

/** The {@code RUN} that many commands take. */
final class RunArgument {
    @Parameters(
            index = "0",
            paramLabel = "RUN",
            description = "A run's id or name, or a system's name for its latest run.")
    private String name = "";

    Run in(Workspace workspace) {
        return workspace.find(name);
    }
}
