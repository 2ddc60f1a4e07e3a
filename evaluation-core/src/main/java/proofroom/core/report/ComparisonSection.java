package proofroom.core.report;

import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.section;
import static j2html.TagCreator.small;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import proofroom.core.decision.Change;
import proofroom.core.decision.Comparison;
import proofroom.core.decision.Numbers;
import proofroom.core.statistics.PairedDifference;

/** The report's part on a candidate against its baseline. */
final class ComparisonSection {
    private ComparisonSection() {}

    static DomContent of(Comparison comparison) {
        return section(
                        h2("Against " + comparison.baseline().run().system()),
                        Html.lead("The change in pass rate on the same cases, in points. Left of the line is worse."),
                        Html.grid(
                                List.of(
                                        "Criterion",
                                        "Baseline#",
                                        "Candidate#",
                                        "Improved#",
                                        "Regressed#",
                                        "Change#",
                                        ""),
                                comparison.changes().stream()
                                        .map(change -> row(change, comparison))
                                        .toList()))
                .with(Wording.leftOut(comparison).stream().map(Html::note))
                .with(h3("The two systems"), systems(comparison))
                .condWith(!comparison.slices().isEmpty(), h3("Changes by slice"), slices(comparison));
    }

    private static DomContent row(Change change, Comparison comparison) {
        PairedDifference difference = change.difference();
        return tr(
                Html.criterion(change.criterion(), comparison.advisory(), comparison.modelLabelled()),
                Html.number(Numbers.percent(change.baseline().value())),
                Html.number(Numbers.percent(change.candidate().value())),
                Html.number(difference.improved() + " of " + difference.pairs()),
                Html.number(difference.regressed() + " of " + difference.pairs()),
                points(difference),
                td(Charts.difference(change), small(Wording.finding(change))).withClass("wide"));
    }

    private static DomContent points(PairedDifference difference) {
        return difference.value() == null
                ? Html.number("-")
                : Html.number(Numbers.points(difference.value()), Numbers.points(difference.interval()));
    }

    private static DomContent systems(Comparison comparison) {
        Comparison.Side before = comparison.baseline();
        Comparison.Side now = comparison.candidate();
        List<DomContent> rows = new ArrayList<>();
        rows.add(tr(td("run"), td(before.run().id()), td(now.run().id())));
        comparison
                .settings()
                .forEach(setting -> rows.add(tr(td(setting.name()), td(setting.baseline()), td(setting.candidate()))
                        .withCondClass(setting.differs(), "differs")));
        if (before.generationS() != null || now.generationS() != null) {
            rows.add(tr(td("generation"), td(Wording.generation(before)), td(Wording.generation(now))));
        }
        return Html.grid(
                List.of("", before.run().system() + " (baseline)", now.run().system() + " (candidate)"), rows);
    }

    private static DomContent slices(Comparison comparison) {
        return Html.grid(
                Stream.concat(Stream.of("Slice"), comparison.changes().stream().map(change -> change.criterion() + "#"))
                        .toList(),
                comparison.slices().stream()
                        .map(slice -> tr(td(slice.key() + " = " + slice.value()))
                                .with(slice.changes().stream().map(change -> points(change.difference()))))
                        .toList());
    }
}
