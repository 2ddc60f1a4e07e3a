package proofroom.core.report;

import static j2html.TagCreator.section;
import static j2html.TagCreator.small;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import proofroom.core.decision.Change;
import proofroom.core.decision.Comparison;
import proofroom.core.decision.Numbers;
import proofroom.core.model.Message;
import proofroom.core.statistics.PairedDifference;

/** The report's part on a candidate against its baseline. */
record ComparisonSection(Html html) {

    DomContent of(Comparison comparison) {
        return section(
                        html.title(Message.of(
                                "Against %s", comparison.baseline().run().system())),
                        html.lead(Message.of(
                                "The change in pass rate on the same cases, in points. Left of the line is worse.")),
                        Html.grid(
                                List.of(
                                        html.heading(Message.of("Criterion")),
                                        html.overNumbers(Message.of("Baseline")),
                                        html.overNumbers(Message.of("Candidate")),
                                        html.overNumbers(Message.of("Improved")),
                                        html.overNumbers(Message.of("Regressed")),
                                        html.overNumbers(Message.of("Change")),
                                        html.heading(Message.EMPTY)),
                                comparison.changes().stream()
                                        .map(change -> row(change, comparison))
                                        .toList()))
                .with(Wording.leftOut(comparison).stream().map(html::note))
                .with(html.subtitle(Message.of("The two systems")), systems(comparison))
                .condWith(
                        !comparison.slices().isEmpty(),
                        html.subtitle(Message.of("Changes by slice")),
                        slices(comparison));
    }

    private DomContent row(Change change, Comparison comparison) {
        PairedDifference difference = change.difference();
        return tr(
                html.criterion(change.criterion(), comparison.advisory(), comparison.modelLabelled()),
                Html.number(Numbers.percent(change.baseline().value())),
                Html.number(Numbers.percent(change.candidate().value())),
                Html.number(html.outOf(difference.improved(), difference.pairs())),
                Html.number(html.outOf(difference.regressed(), difference.pairs())),
                points(difference),
                td(Charts.difference(change, html), small(html.say(Wording.finding(change))))
                        .withClass("wide"));
    }

    private DomContent points(PairedDifference difference) {
        return difference.value() == null
                ? Html.number("-")
                : html.number(Numbers.points(difference.value()), Numbers.points(difference.interval()));
    }

    private DomContent systems(Comparison comparison) {
        Comparison.Side before = comparison.baseline();
        Comparison.Side now = comparison.candidate();
        List<DomContent> rows = new ArrayList<>();
        rows.add(tr(
                td(html.say(Message.of("run"))),
                td(before.run().id()),
                td(now.run().id())));
        comparison
                .settings()
                .forEach(setting -> rows.add(tr(td(setting.name()), td(setting.baseline()), td(setting.candidate()))
                        .withCondClass(setting.differs(), "differs")));
        if (before.generationS() != null || now.generationS() != null) {
            rows.add(tr(
                    td(html.say(Message.of("generation"))),
                    td(html.say(Wording.generation(before))),
                    td(html.say(Wording.generation(now)))));
        }
        return Html.grid(
                List.of(
                        html.heading(Message.EMPTY),
                        html.heading(Message.of("%s (baseline)", before.run().system())),
                        html.heading(Message.of("%s (candidate)", now.run().system()))),
                rows);
    }

    private DomContent slices(Comparison comparison) {
        return Html.grid(
                html.bySlice(comparison.changes().stream().map(Change::criterion)),
                comparison.slices().stream()
                        .map(slice -> tr(td(slice.key() + " = " + slice.value()))
                                .with(slice.changes().stream().map(change -> points(change.difference()))))
                        .toList());
    }
}
