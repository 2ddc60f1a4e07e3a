package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import proofroom.core.evaluator.judge.JudgeTrial;
import proofroom.core.model.Message;
import proofroom.core.workspace.Workspace;

@Command(name = "test", description = "Sends a judge made-up pictures with known answers, to see that they arrive.")
final class EvaluatorsTestCommand extends ProjectCommand {
    @Parameters(paramLabel = "CRITERION", description = "The criterion of a rubric_judge.")
    private String criterion = "";

    @Override
    int run(Workspace workspace) throws InterruptedException {
        JudgeTrial trial = workspace.forecaster(workspace.project()).trial(criterion);
        terminal()
                .answer(
                        trial,
                        () -> trial.passed()
                                ? Message.of(
                                        "Passed: the model named all %d colours. Images in each request: %d.",
                                        trial.expected().size(), trial.images())
                                : Message.of("Failed. %s", trial.problem()));
        return trial.passed() ? ExitCodes.DONE : ExitCodes.FAIL;
    }
}
