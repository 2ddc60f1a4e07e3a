package proofroom.app.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import proofroom.core.decision.Decision;
import proofroom.core.decision.Ruling;
import proofroom.core.model.Message;
import proofroom.core.report.DecisionDocument;
import proofroom.core.report.Terms;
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

    private static Message text(Decision decision) {
        List<Message> lines = new ArrayList<>();
        lines.add(Message.of("%s · %s", Terms.of(decision.outcome()), decision.subject()));
        for (Ruling ruling : decision.rulings()) {
            lines.add(Message.of("\n  %s · %s\n    %s", Terms.of(ruling.outcome()), ruling.title(), ruling.reason()));
            if (ruling.nextStep() != null) {
                lines.add(Message.of("    Next: %s", ruling.nextStep()));
            }
        }
        return Message.join("\n", lines);
    }
}
