package proofroom.core.evaluator.judge;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import proofroom.core.settings.Setting;

/**
 * Which frames of a video a judge sees.
 *
 * @param timesS the times that were asked for; empty to take the middles of {@code count} equal parts
 */
record FrameTimes(int count, List<Double> timesS) {
    static FrameTimes read(Setting setting) {
        if (!setting.isList()) {
            return new FrameTimes(setting.integer(1, 1000).orElse(4), List.of());
        }
        List<Double> times = setting.numbers(0, Double.POSITIVE_INFINITY).required();
        if (times.isEmpty()) {
            throw setting.mistake("needs a count, such as 4, or times in seconds, such as [0.5, 2].");
        }
        return new FrameTimes(times.size(), times);
    }

    /** Such as {@code 1.25 s}. */
    static String text(double seconds) {
        return new DecimalFormat("0.00#", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(seconds) + " s";
    }

    List<Double> within(double durationS) {
        return timesS.isEmpty()
                ? IntStream.range(0, count)
                        .mapToObj(part -> Math.round(1e6 * durationS * (part + 0.5) / count) / 1e6)
                        .toList()
                : timesS;
    }
}
