package proofroom.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import proofroom.core.decision.Numbers;
import proofroom.core.project.Project;
import proofroom.core.project.ProjectDraft;

@Command(name = "init", description = "Makes a project from a folder of media: each sub-folder is a system.")
final class InitCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "The folder of media (default: .).")
    private Path folder = Path.of("");

    private record Made(String project, Map<String, Integer> systems) {}

    @Override
    public Integer call() {
        ProjectDraft draft = ProjectDraft.of(cli().folder().resolve(folder));
        draft.write();
        Map<String, Integer> systems = new LinkedHashMap<>();
        draft.systems()
                .forEach(system -> systems.put(system.name(), system.files().size()));
        Made made = new Made(Project.fileIn(draft.folder()).toString(), systems);
        Columns table = new Columns();
        systems.forEach((name, files) -> table.row(name, Numbers.count(files, "file")));
        terminal()
                .answer(
                        made,
                        () -> "Wrote " + made.project() + " with these systems:\n" + table
                                + "Evaluate them with `proofroom run` in that folder.");
        return ExitCodes.DONE;
    }
}
