package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import proofroom.core.model.Run;
import proofroom.core.report.RunDocument;
import proofroom.core.snapshot.Snapshot;
import proofroom.core.workspace.RunStarter;
import proofroom.core.workspace.Workspace;

@Command(name = "evaluate", description = "Evaluates a recorded run again. It never calls the system.")
final class EvaluateCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Option(
            names = "--confirm-scores",
            description = "Say that the imported scores are for this run's outputs, though they first met others.")
    private boolean confirmScores;

    @Override
    int run(Workspace workspace) throws InterruptedException {
        RunStarter running = workspace.running(workspace.project(), new RunProgress(terminal()));
        Run recorded = run.in(workspace);
        Snapshot snapshot =
                workspace.outline(confirmScores ? running.confirmScores(recorded) : running.evaluate(recorded));
        terminal().answer(RunDocument.brief(snapshot), () -> new RunText(terminal()).summary(snapshot));
        return ExitCodes.DONE;
    }
}
