package proofroom.app.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import proofroom.core.label.JudgeValidation;
import proofroom.core.label.Standing;
import proofroom.core.model.Criterion;
import proofroom.core.model.Digests;
import proofroom.core.model.Message;
import proofroom.core.workspace.Workspace;

@Command(name = "list", description = "Lists the project's evaluators with their versions and status.")
final class EvaluatorsListCommand extends ProjectCommand {
    /** @param status null for a review, and for a check that nobody has compared with people */
    private record Entry(
            String criterion,
            String type,
            String version,
            Criterion.Decider decider,
            Standing.@Nullable Status status) {}

    @Override
    int run(Workspace workspace) {
        List<Entry> entries = workspace.project().criteria().stream()
                .map(criterion -> new Entry(
                        criterion.name(),
                        criterion.type(),
                        criterion.version(),
                        criterion.decider(),
                        status(workspace, criterion)))
                .toList();
        Columns table = terminal()
                .columns()
                .row(
                        Message.of("criterion"),
                        Message.of("type"),
                        Message.of("version"),
                        Message.of("decided by"),
                        Message.of("status"));
        entries.forEach(entry -> table.row(
                entry.criterion(),
                entry.type(),
                Digests.brief(entry.version()),
                switch (entry.decider()) {
                    case CHECK -> Message.of("check");
                    case JUDGE -> Message.of("judge");
                    case PEOPLE -> Message.of("people");
                },
                entry.status() == null ? "-" : entry.status().word()));
        terminal().answer(entries, table::lines);
        return ExitCodes.DONE;
    }

    private static Standing.@Nullable Status status(Workspace workspace, Criterion criterion) {
        if (criterion.decider() == Criterion.Decider.PEOPLE) {
            return null;
        }
        JudgeValidation validation = workspace.labels().validation(criterion);
        return criterion.decider() == Criterion.Decider.CHECK
                        && validation.pairings().isEmpty()
                ? null
                : validation.status();
    }
}
