package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import proofroom.core.report.RunDocument;
import proofroom.core.run.Scorecard;
import proofroom.core.workspace.Workspace;

@Command(name = "evaluate", description = "Evaluates a recorded run again. It never calls the system.")
final class EvaluateCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Override
    int run(Workspace workspace) throws InterruptedException {
        Scorecard scorecard = workspace.scorecard(workspace.evaluate(run.in(workspace), new RunProgress(terminal())));
        terminal().answer(RunDocument.brief(scorecard), () -> RunText.summary(scorecard));
        return ExitCodes.DONE;
    }
}
