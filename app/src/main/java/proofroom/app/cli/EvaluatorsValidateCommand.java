package proofroom.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import proofroom.core.decision.Numbers;
import proofroom.core.label.JudgeValidation;
import proofroom.core.label.Pairing;
import proofroom.core.model.Digests;
import proofroom.core.model.Message;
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

    private Message text(List<JudgeValidation> versions) {
        JudgeValidation current = versions.get(0);
        List<Message> parts = new ArrayList<>();
        parts.add(Message.of(
                "%s · version %s · %s\n%s",
                current.criterion().name(),
                Digests.brief(current.criterion().version()),
                current.status().word(),
                current.reason().then(current.nextStep())));
        if (!current.pairings().isEmpty()) {
            parts.add(matrix(current.agreement()).lines());
            parts.add(figures(current).lines());
        }
        if (current.leftOut() > 0) {
            parts.add(Message.of(
                    "Not counted, being in no finished sample or wholly labelled run: %d labelled {item|items}.",
                    current.leftOut()));
        }
        if (versions.size() > 1) {
            Columns table = terminal()
                    .columns()
                    .row(Message.of("version"), Message.of("status"), Message.of("agreement"), Message.of("kappa"));
            versions.forEach(one -> table.row(
                    Digests.brief(one.criterion().version()),
                    one.status().word(),
                    share(one.rate()),
                    figure(one.agreement().kappa())));
            parts.add(table.lines());
        }
        return Message.join("\n\n", parts);
    }

    private Columns matrix(Agreement cells) {
        return terminal()
                .columns()
                .row("", Message.of("judge passed"), Message.of("judge failed"), Message.of("no score"))
                .row(Message.of("people passed"), cells.bothPass(), cells.humanOnlyPass(), cells.unscoredPass())
                .row(Message.of("people failed"), cells.judgeOnlyPass(), cells.bothFail(), cells.unscoredFail());
    }

    private Columns figures(JudgeValidation validation) {
        Correlation correlation = validation.correlation();
        return terminal()
                .columns()
                .row(Message.of("agreement"), share(validation.rate()))
                .row(Message.of("kappa"), figure(validation.agreement().kappa()))
                .row(Message.of("false passes"), share(validation.agreement().falsePasses()))
                .row(Message.of("false failures"), share(validation.agreement().falseFailures()))
                .row(Message.of("Spearman"), figure(correlation.spearman()))
                .row(Message.of("Kendall tau-b"), figure(correlation.kendall()))
                .row(Message.of("weighted kappa"), figure(correlation.weightedKappa()))
                .row(Message.of("between people"), share(validation.betweenPeople()))
                .row(Message.of("ties"), validation.in(Pairing.Cell.TIED).size())
                .row(Message.of("skips"), validation.in(Pairing.Cell.SKIPPED).size());
    }

    private static Message share(Rate rate) {
        return rate.value() == null
                ? Message.text("-")
                : Message.of(
                        "%s of %d (%s)",
                        Numbers.percent(rate.value()), rate.items().scored(), Numbers.percents(rate.interval()));
    }

    private static String figure(@Nullable Double value) {
        return value == null ? "-" : String.format(Locale.ROOT, "%.4f", value);
    }
}
