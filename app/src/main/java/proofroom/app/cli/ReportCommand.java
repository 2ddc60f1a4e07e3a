package proofroom.app.cli;

import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import proofroom.core.run.MediaAudit;
import proofroom.core.workspace.Workspace;

@Command(name = "report", description = "Writes a run's report as HTML, CSV, JSON or JUnit XML.")
final class ReportCommand extends ProjectCommand {
    @Mixin
    private final RunArgument run = new RunArgument();

    @Mixin
    private final BaselineOption baseline = new BaselineOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Ends in .html, .csv, .json or .xml.")
    private Path file = Path.of("");

    @Option(names = "--pictures", description = "Put small copies of the failing items' pictures into an HTML report.")
    private boolean pictures;

    @Override
    int run(Workspace workspace) throws InterruptedException {
        workspace.sharing().report(run.in(workspace), baseline.in(workspace), file, pictures, MediaAudit.Progress.NONE);
        terminal().answer(Map.of("file", file.toString()), () -> "Wrote " + file + ".");
        return ExitCodes.DONE;
    }
}
