package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import proofroom.core.model.KeptItems;
import proofroom.core.model.Message;
import proofroom.core.model.Run;
import proofroom.core.workspace.Workspace;

@Command(name = "delete", description = "Deletes a run, without asking. Labels and media files stay.")
final class DeleteRunCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    private record Deleted(String deleted, KeptItems kept) {}

    @Override
    int run(Workspace workspace) {
        Run chosen = run.in(workspace);
        KeptItems kept = workspace.history().delete(chosen);
        terminal().answer(new Deleted(chosen.id(), kept), () -> kept.describe(chosen));
        workspace
                .latest(chosen.system())
                .filter(latest -> latest.started().isBefore(chosen.started()))
                .ifPresent(older -> terminal()
                        .tell(Message.of("`%s` now stands for an older run, %s.", older.system(), older.id())));
        return ExitCodes.DONE;
    }
}
