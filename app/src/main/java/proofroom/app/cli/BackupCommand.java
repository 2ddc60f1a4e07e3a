package proofroom.app.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import proofroom.core.model.Message;
import proofroom.core.workspace.Workspace;

@Command(name = "backup", description = "Writes a consistent copy of the store, also during a run. It holds no media.")
final class BackupCommand extends ProjectCommand {
    @Parameters(paramLabel = "FILE", description = "A new file, or an earlier backup to replace.")
    private Path file = Path.of("");

    private record Written(String file, long bytes) {}

    @Override
    int run(Workspace workspace) throws InterruptedException {
        workspace.history().backUp(file);
        terminal()
                .answer(
                        new Written(file.toString(), file.toFile().length()),
                        () -> Message.of("Backed up the store to %s.", file));
        return ExitCodes.DONE;
    }
}
