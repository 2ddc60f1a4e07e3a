package proofroom.core.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.body;
import static j2html.TagCreator.div;
import static j2html.TagCreator.footer;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.style;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.decision.Decision;
import proofroom.core.decision.Numbers;
import proofroom.core.decision.Outcome;
import proofroom.core.decision.Ruling;
import proofroom.core.media.MediaGate;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Run;
import proofroom.core.project.AcceptRules;
import proofroom.core.snapshot.Correction;
import proofroom.core.snapshot.Snapshot;
import proofroom.core.snapshot.Summary;
import proofroom.core.statistics.Rate;
import proofroom.core.statistics.Tally;
import proofroom.core.textfile.Names;

/** A run as one page that needs nothing else: no script, no font, no connection. */
final class HtmlReport {
    private static final String POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Report report;
    private final Snapshot snapshot;
    private final Run run;
    private final Set<String> modelLabelled;

    HtmlReport(Report report) {
        this.report = report;
        this.snapshot = report.snapshot();
        this.run = snapshot.run();
        this.modelLabelled = snapshot.modelLabelled();
    }

    /** @param pictures where to read them; null for a report without any */
    void write(OutputStream bytes, @Nullable MediaGate pictures) throws IOException, InterruptedException {
        Writer out = new OutputStreamWriter(bytes, UTF_8);
        out.write("<!DOCTYPE html>");
        html(
                        head(
                                meta().withCharset("utf-8"),
                                meta().attr("http-equiv", "Content-Security-Policy")
                                        .withContent(POLICY),
                                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                title(report.project() + " · " + run.system()),
                                style(rawHtml(styleSheet()))),
                        body(
                                heading(),
                                decision(),
                                rates(),
                                report.comparison() == null ? null : ComparisonSection.of(report.comparison()),
                                report.judges().isEmpty() ? null : JudgesSection.of(report.judges()),
                                new CasesSection(report, pictures).build(),
                                footer("Made by Proofroom on " + TIME.format(Instant.now())
                                        + ". Intervals are two-sided at 95%, with the case as the unit.")))
                .withLang("en")
                .render(FlatHtml.into(out));
        out.flush();
    }

    private DomContent heading() {
        List<String> facts = new ArrayList<>(List.of(
                "Run " + run.id(),
                TIME.format(run.started()),
                Json.name(run.status()),
                Numbers.count(run.size(), "item")));
        Optional.ofNullable(run.version()).ifPresent(version -> facts.add("version " + version));
        run.metadata().asTexts().forEach((key, value) -> facts.add(key + " " + value));
        return header(
                        p(report.project()).withClass("eyebrow"),
                        h1(run.system()),
                        Html.lead(String.join(" · ", facts)),
                        tiles())
                .with(warnings().map(Html::note));
    }

    private DomContent tiles() {
        Tally items = Summary.of(AcceptRules.CRITERION, snapshot.rows()).rate().items();
        return div(
                        tile(
                                "pass",
                                items.pass(),
                                modelLabelled.contains(AcceptRules.CRITERION)
                                        ? "accepted, model-labelled"
                                        : "accepted"),
                        tile("fail", items.fail(), "rejected"),
                        tile("missing", items.missing(), "held"),
                        tile("plain", report.files().verified(), "files verified"))
                .withClass("tiles");
    }

    private static DomContent tile(String style, int number, String name) {
        return div(b(String.valueOf(number)), span(name)).withClass("card " + style);
    }

    private Stream<String> warnings() {
        List<String> warnings = new ArrayList<>(run.evaluation().notes());
        snapshot.concerns().warnings().stream()
                .filter(warning ->
                        report.undecided() == null || !report.undecided().contains(warning))
                .forEach(warnings::add);
        Optional.ofNullable(run.problem()).ifPresent(problem -> warnings.add("The run stopped: " + problem));
        List<String> lost =
                report.files().lost().stream().map(MediaRecord::path).toList();
        if (!lost.isEmpty()) {
            warnings.add("Changed or gone since the run, so not shown: %s. The rates are from the verdicts stored then."
                    .formatted(Names.some(lost)));
        }
        return warnings.stream();
    }

    private @Nullable DomContent decision() {
        Decision decision = report.decision();
        if (decision == null) {
            return report.undecided() == null
                    ? null
                    : section(h2("No release decision"), Html.note(report.undecided()));
        }
        return section(
                h2("Release decision"),
                Html.lead(decision.subject()),
                div(p(words(decision.outcome())).withClass("verdict " + tone(decision.outcome())))
                        .with(decision.rulings().stream().map(HtmlReport::ruling))
                        .withClass("card decision"));
    }

    private static DomContent ruling(Ruling ruling) {
        return div(
                        div(Html.badge(tone(ruling.outcome()), words(ruling.outcome()))),
                        div(
                                b(ruling.title()),
                                p(ruling.reason()),
                                ruling.nextStep() == null ? null : p(b("Next: "), text(ruling.nextStep()))))
                .withClass("ruling");
    }

    private static String words(Outcome outcome) {
        return outcome.name().replace('_', ' ');
    }

    private static String tone(Outcome outcome) {
        return switch (outcome) {
            case PASS -> "pass";
            case FAIL -> "fail";
            case MANUAL_REVIEW -> "review";
            case INSUFFICIENT_EVIDENCE -> "missing";
        };
    }

    private DomContent rates() {
        List<DomContent> slices = new ArrayList<>();
        Summary.slices(snapshot.rows())
                .forEach((key, values) -> values.forEach((value, results) -> slices.add(tr(td(key + " = " + value))
                        .with(snapshot.summaries().stream()
                                .map(summary -> share(
                                        Summary.of(summary.criterion(), results).rate()))))));
        List<String> sliceHeadings = Stream.concat(
                        Stream.of("Slice"), snapshot.summaries().stream().map(summary -> summary.criterion() + "#"))
                .toList();
        return section(
                        h2("Pass rates"),
                        Html.lead(
                                "The bar is the rate among scored items. The line is its interval, which missing verdicts widen."),
                        Html.grid(
                                List.of("Criterion", "Pass#", "Fail#", "Missing#", "N/A#", "Mean score#", "Rate#", ""),
                                snapshot.summaries().stream().map(this::rate).toList()))
                .with(snapshot.corrections().entrySet().stream().map(one -> corrected(one.getKey(), one.getValue())))
                .condWith(!slices.isEmpty(), h3("Rates by slice"), Html.grid(sliceHeadings, slices));
    }

    private static DomContent corrected(String criterion, Correction correction) {
        return Html.note("Corrected with %s, the rate of %s is %s (%s)."
                .formatted(
                        correction.basis(),
                        criterion,
                        Numbers.percent(correction.rate().value()),
                        Numbers.percents(correction.rate().interval())));
    }

    private DomContent rate(Summary summary) {
        Rate rate = summary.rate();
        Tally items = rate.items();
        Double pooled = summary.pooledErrorRate();
        return tr(
                Html.criterion(summary.criterion(), snapshot.advisory(), modelLabelled),
                Html.number(items.pass()),
                Html.number(items.fail()),
                Html.number(items.missing()),
                Html.number(items.notApplicable()),
                Html.number(
                        Numbers.mean(summary.mean()) + (pooled == null ? "" : ", pooled " + Numbers.number(pooled))),
                Html.number(Numbers.percent(rate.value()), rate.cases() == 0 ? "" : Numbers.percents(rate.interval())),
                td(Charts.rate(rate)).withClass("wide"));
    }

    private static DomContent share(Rate rate) {
        return rate.value() == null
                ? Html.number("-")
                : Html.number(rate.items().pass() + " of " + rate.items().scored(), Numbers.percents(rate.interval()));
    }

    private static String styleSheet() throws IOException {
        try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
