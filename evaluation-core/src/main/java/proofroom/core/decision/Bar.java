package proofroom.core.decision;

import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import proofroom.core.project.ReleaseRule;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.Outlook;

/** Where an interval must lie for a rule to pass, and where for it to fail. */
record Bar(Predicate<Interval> passes, Predicate<Interval> fails) {
    static Bar of(ReleaseRule rule) {
        double limit = rule.limit();
        return switch (rule.kind()) {
            case MIN_RATE, MIN_MEAN -> new Bar(i -> i.low() >= limit, i -> i.high() < limit);
            case MAX_FAILURES, MAX_MEAN -> new Bar(i -> i.high() <= limit, i -> i.low() > limit);
            case MAX_DROP -> new Bar(i -> i.low() >= -limit, i -> i.high() < -limit);
            case BETTER -> new Bar(i -> i.low() > 0, i -> i.high() <= 0);
        };
    }

    Outcome outcome(Interval interval) {
        if (passes.test(interval)) {
            return Outcome.PASS;
        }
        return fails.test(interval) ? Outcome.FAIL : Outcome.INSUFFICIENT_EVIDENCE;
    }

    /** How much more would settle it one way or the other; null where no amount would. */
    @Nullable
    Integer needed(Outlook outlook) {
        OptionalInt more = outlook.needed(passes.or(fails));
        return more.isPresent() ? more.getAsInt() : null;
    }
}
