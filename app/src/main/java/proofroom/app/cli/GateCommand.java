package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import proofroom.core.decision.Decision;
import proofroom.core.decision.Ruling;
import proofroom.core.report.DecisionDocument;
import proofroom.core.run.MediaAudit;
import proofroom.core.workspace.Workspace;

@Command(
        name = "gate",
        description =
                "Decides a release. Exits with 0 for PASS, 1 for FAIL, 3 for INSUFFICIENT_EVIDENCE and 4 for MANUAL_REVIEW.")
final class GateCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Mixin
    private final BaselineOption baseline = new BaselineOption();

    @Override
    int run(Workspace workspace) throws InterruptedException {
        Decision decision =
                workspace.decisions().gate(run.in(workspace), baseline.in(workspace), MediaAudit.Progress.NONE);
        terminal().answer(DecisionDocument.of(decision), () -> text(decision));
        return switch (decision.outcome()) {
            case PASS -> ExitCodes.DONE;
            case FAIL -> ExitCodes.FAIL;
            case INSUFFICIENT_EVIDENCE -> ExitCodes.INSUFFICIENT_EVIDENCE;
            case MANUAL_REVIEW -> ExitCodes.MANUAL_REVIEW;
        };
    }

    private static String text(Decision decision) {
        StringBuilder text = new StringBuilder("%s · %s\n".formatted(decision.outcome(), decision.subject()));
        for (Ruling ruling : decision.rulings()) {
            text.append("\n  %s · %s\n    %s\n".formatted(ruling.outcome(), ruling.title(), ruling.reason()));
            if (ruling.nextStep() != null) {
                text.append("    Next: ").append(ruling.nextStep()).append('\n');
            }
        }
        return text.toString();
    }
}
