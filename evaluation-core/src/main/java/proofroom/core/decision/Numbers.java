package proofroom.core.decision;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.Mean;

/** Numbers as reasons and reports print them, whatever the machine's language. */
public final class Numbers {
    private Numbers() {}

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String percent(@Nullable Double share) {
        return share == null ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static String percents(Interval interval) {
        return percent(interval.low()) + " to " + percent(interval.high());
    }

    /** A difference between shares, in percentage points and with its sign. */
    public static String points(@Nullable Double difference) {
        return difference == null ? "-" : String.format(Locale.ROOT, "%+.1f", 100 * difference);
    }

    public static String points(Interval interval) {
        return points(interval.low()) + " to " + points(interval.high());
    }

    /** To four significant digits, without trailing zeros. */
    public static String number(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** With its interval, where it has one. */
    public static String mean(@Nullable Mean mean) {
        if (mean == null) {
            return "";
        }
        Interval interval = mean.interval();
        return number(mean.value())
                + (interval == null ? "" : " (%s to %s)".formatted(number(interval.low()), number(interval.high())));
    }
}
