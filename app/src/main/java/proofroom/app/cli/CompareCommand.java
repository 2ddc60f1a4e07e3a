package proofroom.app.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import proofroom.core.decision.CasePair;
import proofroom.core.decision.Change;
import proofroom.core.decision.Comparison;
import proofroom.core.decision.Numbers;
import proofroom.core.report.ComparisonDocument;
import proofroom.core.report.Wording;
import proofroom.core.statistics.PairedDifference;
import proofroom.core.textfile.Names;
import proofroom.core.workspace.Workspace;

@Command(name = "compare", description = "Compares two runs case by case.")
final class CompareCommand extends ProjectCommand {
    @Parameters(
            index = "0",
            paramLabel = "BASELINE",
            description = "A run's id, or a system's name for its latest run.")
    private String baseline = "";

    @Parameters(index = "1", paramLabel = "CANDIDATE", description = "The run to set against it.")
    private String candidate = "";

    @Override
    int run(Workspace workspace) throws InterruptedException {
        Comparison comparison = workspace.decisions().compare(workspace.find(baseline), workspace.find(candidate));
        terminal().answer(ComparisonDocument.of(comparison), () -> text(comparison));
        return ExitCodes.DONE;
    }

    private static String text(Comparison comparison) {
        Columns findings = new Columns();
        comparison.changes().forEach(change -> findings.row(change.criterion(), Wording.finding(change)));
        return Stream.of(
                        systems(comparison),
                        changes(comparison),
                        findings.toString(),
                        regressions(comparison),
                        String.join("\n", Wording.leftOut(comparison)))
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
    }

    private static String systems(Comparison comparison) {
        Comparison.Side before = comparison.baseline();
        Comparison.Side now = comparison.candidate();
        Columns table = new Columns()
                .row("", "baseline", "candidate")
                .row("system", before.run().system(), now.run().system())
                .row("run", before.run().id(), now.run().id());
        comparison.settings().forEach(setting -> table.row(setting.name(), setting.baseline(), setting.candidate()));
        if (before.generationS() != null || now.generationS() != null) {
            table.row("generation", Wording.generation(before), Wording.generation(now));
        }
        return table.toString();
    }

    private static String changes(Comparison comparison) {
        Columns table = new Columns()
                .row(
                        "criterion",
                        "pairs",
                        "baseline",
                        "candidate",
                        "improved",
                        "regressed",
                        "points",
                        "95% interval",
                        "mean score");
        for (Change change : comparison.changes()) {
            String name = change.criterion();
            PairedDifference difference = change.difference();
            table.row(
                    Wording.qualified(name, comparison.advisory(), comparison.modelLabelled()),
                    difference.pairs(),
                    Numbers.percent(change.baseline().value()),
                    Numbers.percent(change.candidate().value()),
                    difference.improved(),
                    difference.regressed(),
                    Numbers.points(difference.value()),
                    Numbers.points(difference.interval()),
                    Numbers.mean(change.score()));
        }
        return table.toString();
    }

    private static String regressions(Comparison comparison) {
        List<String> ids = comparison.cases().stream()
                .filter(pair -> pair.trend() == CasePair.Trend.REGRESSED)
                .map(CasePair::id)
                .toList();
        return ids.isEmpty() ? "" : "Regressed: " + Names.some(ids) + ".\n";
    }
}
