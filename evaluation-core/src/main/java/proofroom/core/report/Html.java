package proofroom.core.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Set;

/** The parts that a report's sections share. Text given to j2html is escaped, so users' text stays text. */
final class Html {
    private static final int LONGEST = 1_500;

    private Html() {}

    /** A heading that ends in {@code #} is over numbers. */
    static DomContent grid(List<String> headings, List<? extends DomContent> rows) {
        return div(table(
                        thead(tr().with(headings.stream()
                                .map(heading -> th(heading.replaceFirst("#$", ""))
                                        .withCondClass(heading.endsWith("#"), "number")))),
                        tbody().with(rows)))
                .withClass("card scroll");
    }

    static DomContent number(Object value) {
        return td(value.toString()).withClass("number");
    }

    /** A figure over its interval. */
    static DomContent number(String value, String interval) {
        return td(b(value), small(interval)).withClass("number");
    }

    static DomContent badge(String style, String text) {
        return span(text).withClass("badge " + style);
    }

    static DomContent criterion(String name, Set<String> advisory, Set<String> modelLabelled) {
        return td(
                b(name),
                iff(advisory.contains(name), badge("missing", "advisory")),
                iff(modelLabelled.contains(name), badge("missing", "model-labelled")));
    }

    static DomContent note(String text) {
        return p(text).withClass("note");
    }

    static DomContent lead(String text) {
        return p(text).withClass("muted");
    }

    static String clipped(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…";
    }
}
