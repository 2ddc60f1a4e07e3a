package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import proofroom.core.report.RunDocument;
import proofroom.core.snapshot.Snapshot;
import proofroom.core.workspace.Workspace;

@Command(name = "show", description = "Shows a run's rates, and the items that did not pass.")
final class ShowCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Override
    int run(Workspace workspace) throws InterruptedException {
        Snapshot snapshot = workspace.snapshot(run.in(workspace));

        terminal().answer(RunDocument.whole(snapshot), () -> new RunText(terminal()).whole(snapshot));
        return ExitCodes.DONE;
    }
}
