package proofroom.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import proofroom.core.model.Message;
import proofroom.core.model.Run;
import proofroom.core.report.RunDocument;
import proofroom.core.workspace.Workspace;

@Command(name = "name", description = "Gives a run a name, which then stands for it in commands.")
final class NameRunCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Parameters(index = "1", paramLabel = "NAME", description = "An empty one takes the run's name away.")
    private String name = "";

    @Override
    int run(Workspace workspace) {
        Run named = workspace.history().name(run.in(workspace), name);
        terminal()
                .answer(
                        RunDocument.Head.of(named),
                        () -> named.name() == null
                                ? Message.of("Run %s has no name now.", named.id())
                                : Message.of("Run %s is now named `%s`.", named.id(), named.name()));
        return ExitCodes.DONE;
    }
}
