package proofroom.core.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.h2;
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
import proofroom.core.model.Json;
import proofroom.core.statistics.Agreement;
import proofroom.core.statistics.Rate;

/** The report's part on whether each judge may be believed. */
final class JudgesSection {
    private JudgesSection() {}

    static DomContent of(List<JudgeValidation> judges) {
        return section(
                h2("Judges"),
                Html.lead("A judge decides nothing until it has agreed with people's blind labels."),
                Html.grid(
                        List.of(
                                "Criterion",
                                "Status",
                                "Labels#",
                                "Agreement#",
                                "Kappa#",
                                "False passes#",
                                "False failures#"),
                        judges.stream().map(JudgesSection::row).toList()));
    }

    private static DomContent row(JudgeValidation judge) {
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
                        small("version " + Digests.brief(judge.criterion().version()))),
                td(Html.badge(tone, Json.name(judge.status())), small(judge.reason() + " " + judge.nextStep()))
                        .withClass("wide"),
                Html.number(agreement.labels()),
                share(judge.rate()),
                Html.number(kappa == null ? "-" : String.format(Locale.ROOT, "%.2f", kappa)),
                share(agreement.falsePasses()),
                share(agreement.falseFailures()));
    }

    private static DomContent share(Rate rate) {
        return rate.value() == null
                ? Html.number("-")
                : Html.number(Numbers.percent(rate.value()), Numbers.percents(rate.interval()));
    }
}
