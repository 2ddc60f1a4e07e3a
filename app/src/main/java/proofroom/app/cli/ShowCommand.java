package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import proofroom.core.api.Workspace;
import proofroom.core.report.RunDocument;
import proofroom.core.run.Scorecard;

@Command(name = "show", description = "Shows a run's rates, and the items that did not pass.")
final class ShowCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Override
    int run(Workspace workspace) {
        Scorecard scorecard = workspace.scorecard(run.in(workspace));
        terminal()
                .answer(
                        RunDocument.whole(scorecard),
                        () -> RunText.summary(scorecard) + "\n" + RunText.problems(scorecard));
        return ExitCodes.DONE;
    }
}
