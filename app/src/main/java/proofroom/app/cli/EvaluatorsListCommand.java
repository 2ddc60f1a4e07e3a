package proofroom.app.cli;

import java.util.List;
import picocli.CommandLine.Command;
import proofroom.core.api.Workspace;
import proofroom.core.model.Criterion;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;

@Command(name = "list", description = "Lists the project's evaluators with their versions.")
final class EvaluatorsListCommand extends ProjectCommand {
    private record Entry(String criterion, String type, String version, Criterion.Decider decider) {}

    @Override
    int run(Workspace workspace) {
        List<Entry> entries = workspace.project().criteria().stream()
                .map(criterion ->
                        new Entry(criterion.name(), criterion.type(), criterion.version(), criterion.decider()))
                .toList();
        Columns table = new Columns().row("criterion", "type", "version", "decided by");
        entries.forEach(entry ->
                table.row(entry.criterion(), entry.type(), Digests.brief(entry.version()), Json.name(entry.decider())));
        terminal().answer(entries, table::toString);
        return ExitCodes.DONE;
    }
}
