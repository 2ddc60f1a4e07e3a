package proofroom.app.cli;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Command;
import proofroom.core.model.Message;
import proofroom.core.model.Run;
import proofroom.core.report.RunDocument;
import proofroom.core.report.Terms;
import proofroom.core.workspace.Workspace;

@Command(
        name = "runs",
        description = "Lists the runs, the newest first.",
        subcommands = {NameRunCommand.class, DeleteRunCommand.class})
final class RunsCommand extends ProjectCommand {
    @Override
    int run(Workspace workspace) {
        List<Run> runs = workspace.runs();
        terminal().answer(runs.stream().map(RunDocument.Head::of).toList(), () -> text(runs));
        return ExitCodes.DONE;
    }

    private Message text(List<Run> runs) {
        if (runs.isEmpty()) {
            return Message.of("There are no runs yet. Start one with `proofroom run`.");
        }
        DateTimeFormatter time =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());
        boolean named = runs.stream().anyMatch(run -> run.name() != null);
        Columns table = terminal()
                .columns()
                .row(
                        Message.of("run"),
                        Message.of("system"),
                        Message.of("started"),
                        Message.of("status"),
                        Message.of("items"),
                        named ? Message.of("name") : "");
        runs.forEach(run -> table.row(
                run.id(),
                run.system(),
                time.format(run.started()),
                Terms.of(run.status()),
                run.evaluation().reached() + " / " + run.size(),
                Objects.toString(run.name(), "")));
        return table.lines();
    }
}
