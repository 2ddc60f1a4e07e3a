package proofroom.core.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.i;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.Locale;
import proofroom.core.decision.Change;
import proofroom.core.decision.Numbers;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.Rate;

/** Intervals drawn with plain elements, so that a report needs no script and prints as it shows. */
final class Charts {
    private Charts() {}

    /** A bar from 0 to 100% with the interval across it. */
    static DomContent rate(Rate rate, Html html) {
        if (rate.value() == null) {
            return span(html.say(
                            rate.cases() == 0 ? Message.of("applies to no case") : Message.of("nothing is scored")))
                    .withClass("muted");
        }
        return chart(
                "rate",
                Numbers.percent(rate.value()) + ", " + html.say(Numbers.percents(rate.interval())),
                part("fill", 0, rate.value()),
                part("whisker", rate.interval().low(), rate.interval().high()));
    }

    /** The difference as a dot on its interval, with no change in the middle and -100 to +100 points at the ends. */
    static DomContent difference(Change change, Html html) {
        Double value = change.difference().value();
        if (value == null) {
            return span();
        }
        Interval interval = change.difference().interval();
        return chart(
                "difference " + Json.name(change.finding()),
                html.say(Message.of("%s points, %s", Numbers.points(value), Numbers.points(interval))),
                part("zero", 0.5, 0.5),
                part("whisker", (interval.low() + 1) / 2, (interval.high() + 1) / 2),
                part("dot", (value + 1) / 2, (value + 1) / 2));
    }

    private static DomContent chart(String style, String description, DomContent... parts) {
        return div(parts).withClass("chart " + style).attr("role", "img").attr("aria-label", description);
    }

    private static DomContent part(String style, double from, double to) {
        return i().withClass(style)
                .withStyle(String.format(Locale.ROOT, "left:%.2f%%;width:%.2f%%", 100 * from, 100 * (to - from)));
    }
}
