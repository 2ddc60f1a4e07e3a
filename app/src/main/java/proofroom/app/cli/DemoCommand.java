package proofroom.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import proofroom.app.demo.Demo;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.report.RunDocument;
import proofroom.core.snapshot.Snapshot;
import proofroom.core.system.SystemUnderTest;
import proofroom.core.workspace.Workspace;

@Command(name = "demo", description = "Writes the example projects, evaluates them and opens the window.")
final class DemoCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "Where to write them (default: proofroom-demo).")
    private Path folder = Path.of("proofroom-demo");

    @Option(names = "--no-window", description = "Only print the results.")
    private boolean noWindow;

    private record Evaluated(String name, String folder, List<RunDocument> runs) {}

    @Override
    public Integer call() throws InterruptedException {
        List<Path> projects =
                Demo.write(cli().folder().resolve(folder), name -> terminal().tell(Message.of("Writing %s", name)));
        List<Evaluated> documents = new ArrayList<>();
        List<Message> text = new ArrayList<>();
        for (Path project : projects) {
            try (Workspace workspace = Workspace.open(project, cli().machine())) {
                text.add(Message.of(
                        "%s, in %s",
                        workspace.project().name(), workspace.project().folder()));
                List<RunDocument> runs = new ArrayList<>();
                for (SystemUnderTest system : workspace.project().systems()) {
                    Snapshot snapshot = workspace.snapshot(workspace.run(system.name(), new RunProgress(terminal())));
                    runs.add(RunDocument.brief(snapshot));
                    text.add(new RunText(terminal()).summary(snapshot));
                }
                documents.add(new Evaluated(
                        workspace.project().name(), workspace.project().folder().toString(), runs));
            }
        }
        terminal().answer(Map.of("projects", documents), () -> Message.join("\n\n", text));
        if (!noWindow) {
            try {
                cli().openWindow(projects);
            } catch (SetupException e) {
                terminal().tell(e.message());
            }
        }
        return ExitCodes.DONE;
    }
}
