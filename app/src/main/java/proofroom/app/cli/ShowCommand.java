package proofroom.app.cli;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import proofroom.core.label.Correction;
import proofroom.core.report.RunDocument;
import proofroom.core.run.Scorecard;
import proofroom.core.workspace.Workspace;

@Command(name = "show", description = "Shows a run's rates, and the items that did not pass.")
final class ShowCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Override
    int run(Workspace workspace) {
        Scorecard scorecard = workspace.scorecard(run.in(workspace));
        Map<String, Correction> corrections = workspace.labels().corrections(scorecard);
        terminal()
                .answer(
                        RunDocument.whole(scorecard).with(corrections),
                        () -> RunText.summary(scorecard) + RunText.corrected(corrections) + "\n"
                                + RunText.problems(scorecard));
        return ExitCodes.DONE;
    }
}
