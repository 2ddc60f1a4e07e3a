package proofroom.app.cli;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import proofroom.core.decision.Numbers;
import proofroom.core.label.JudgeValidation;
import proofroom.core.label.Pairing;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;
import proofroom.core.report.ValidationDocument;
import proofroom.core.statistics.Agreement;
import proofroom.core.statistics.Correlation;
import proofroom.core.statistics.Rate;
import proofroom.core.workspace.Workspace;

@Command(name = "validate", description = "Measures an evaluator against people's blind labels.")
final class EvaluatorsValidateCommand extends ProjectCommand {
    @Parameters(paramLabel = "CRITERION")
    private String criterion = "";

    @Override
    int run(Workspace workspace) {
        List<JudgeValidation> versions = workspace.labels().history(criterion);
        terminal().answer(ValidationDocument.of(versions), () -> text(versions));
        return ExitCodes.DONE;
    }

    private static String text(List<JudgeValidation> versions) {
        JudgeValidation current = versions.get(0);
        StringBuilder text = new StringBuilder("%s · version %s · %s%n%s %s%n"
                .formatted(
                        current.criterion().name(),
                        Digests.brief(current.criterion().version()),
                        Json.name(current.status()),
                        current.reason(),
                        current.nextStep()));
        if (!current.pairings().isEmpty()) {
            text.append('\n').append(matrix(current.agreement())).append('\n').append(figures(current));
        }
        if (current.leftOut() > 0) {
            text.append("Not counted, being in no finished sample or wholly labelled run: %s.%n"
                    .formatted(Numbers.count(current.leftOut(), "labelled item")));
        }
        if (versions.size() > 1) {
            Columns table = new Columns().row("version", "status", "agreement", "kappa");
            versions.forEach(one -> table.row(
                    Digests.brief(one.criterion().version()),
                    Json.name(one.status()),
                    share(one.rate()),
                    figure(one.agreement().kappa())));
            text.append('\n').append(table);
        }
        return text.toString();
    }

    private static Columns matrix(Agreement cells) {
        return new Columns()
                .row("", "judge passed", "judge failed", "no score")
                .row("people passed", cells.bothPass(), cells.humanOnlyPass(), cells.unscoredPass())
                .row("people failed", cells.judgeOnlyPass(), cells.bothFail(), cells.unscoredFail());
    }

    private static Columns figures(JudgeValidation validation) {
        Correlation correlation = validation.correlation();
        return new Columns()
                .row("agreement", share(validation.rate()))
                .row("kappa", figure(validation.agreement().kappa()))
                .row("false passes", share(validation.agreement().falsePasses()))
                .row("false failures", share(validation.agreement().falseFailures()))
                .row("Spearman", figure(correlation.spearman()))
                .row("Kendall tau-b", figure(correlation.kendall()))
                .row("weighted kappa", figure(correlation.weightedKappa()))
                .row("between people", share(validation.betweenPeople()))
                .row("ties", validation.in(Pairing.Cell.TIED).size())
                .row("skips", validation.in(Pairing.Cell.SKIPPED).size());
    }

    private static String share(Rate rate) {
        return rate.value() == null
                ? "-"
                : "%s of %d (%s to %s)"
                        .formatted(
                                Numbers.percent(rate.value()),
                                rate.items().scored(),
                                Numbers.percent(rate.interval().low()),
                                Numbers.percent(rate.interval().high()));
    }

    private static String figure(@Nullable Double value) {
        return value == null ? "-" : String.format(Locale.ROOT, "%.4f", value);
    }
}
