package proofroom.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import proofroom.core.model.Message;
import proofroom.core.model.Run;
import proofroom.core.report.RunDocument;
import proofroom.core.snapshot.Snapshot;
import proofroom.core.system.SystemUnderTest;
import proofroom.core.workspace.Workspace;

@Command(name = "run", description = "Records outputs and evaluates them: a new run for each system.")
final class RunCommand extends ProjectCommand {
    @Parameters(paramLabel = "SYSTEM", description = "The systems to run (default: all).")
    private List<String> names = List.of();

    @Option(names = "--resume", description = "Finish each system's latest run in place of starting one.")
    private boolean resume;

    @Override
    int run(Workspace workspace) throws InterruptedException {
        List<RunDocument> documents = new ArrayList<>();
        List<Message> text = new ArrayList<>();
        for (SystemUnderTest system : workspace.project().systems(names)) {
            Snapshot snapshot = workspace.outline(run(workspace, system.name()));
            documents.add(RunDocument.brief(snapshot));
            text.add(new RunText(terminal()).summary(snapshot));
        }
        terminal().answer(Map.of("runs", documents), () -> Message.join("\n\n", text));
        return ExitCodes.DONE;
    }

    private Run run(Workspace workspace, String system) throws InterruptedException {
        Optional<Run> latest = resume ? workspace.latest(system) : Optional.empty();
        if (latest.isEmpty()) {
            return workspace.run(system, new RunProgress(terminal()));
        }
        if (latest.get().status() == Run.Status.COMPLETE
                && latest.get().evaluation().reached() == latest.get().size()) {
            terminal().tell(Message.of("The latest run of %s is complete, so there is nothing to resume.", system));
            return latest.get();
        }
        return workspace.resume(latest.get(), new RunProgress(terminal()));
    }
}
