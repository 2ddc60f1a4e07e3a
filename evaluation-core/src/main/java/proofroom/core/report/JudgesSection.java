package proofroom.core.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.section;
import static j2html.TagCreator.small;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;
import proofroom.core.decision.Numbers;
import proofroom.core.label.JudgeValidation;
import proofroom.core.model.Digests;
import proofroom.core.model.Message;
import proofroom.core.statistics.Agreement;
import proofroom.core.statistics.Rate;

/** The report's part on whether each judge may be believed. */
record JudgesSection(Html html) {

    DomContent of(List<JudgeValidation> judges) {
        return section(
                html.title(Message.of("Judges")),
                html.lead(Message.of("A judge decides nothing until it has agreed with people's blind labels.")),
                Html.grid(
                        List.of(
                                html.heading(Message.of("Criterion")),
                                html.heading(Message.of("Status")),
                                html.overNumbers(Message.of("Labels")),
                                html.overNumbers(Message.of("Agreement")),
                                html.overNumbers(Message.of("Kappa")),
                                html.overNumbers(Message.of("False passes")),
                                html.overNumbers(Message.of("False failures"))),
                        judges.stream().map(this::row).toList()));
    }

    private DomContent row(JudgeValidation judge) {
        String tone =
                switch (judge.status()) {
                    case VALIDATED -> "pass";
                    case UNVALIDATED -> "missing";
                    case REJECTED -> "fail";
                };
        Agreement agreement = judge.agreement();
        Double kappa = agreement.kappa();
        return tr(
                td(
                        b(judge.criterion().name()),
                        small(html.say(Message.of(
                                "version %s", Digests.brief(judge.criterion().version()))))),
                td(
                                html.badge(tone, judge.status().word()),
                                small(html.say(judge.reason().then(judge.nextStep()))))
                        .withClass("wide"),
                Html.number(agreement.labels()),
                share(judge.rate()),
                Html.number(kappa == null ? "-" : String.format(Locale.ROOT, "%.2f", kappa)),
                share(agreement.falsePasses()),
                share(agreement.falseFailures()));
    }

    private DomContent share(Rate rate) {
        return rate.value() == null
                ? Html.number("-")
                : html.number(Numbers.percent(rate.value()), Numbers.percents(rate.interval()));
    }
}
