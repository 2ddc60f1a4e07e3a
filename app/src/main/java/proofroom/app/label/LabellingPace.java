package proofroom.app.label;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** How long an item takes, lately. */
final class LabellingPace {
    private static final int REMEMBERED = 16;

    private final List<Instant> answered = new ArrayList<>();

    void answeredAt(Instant now) {
        answered.add(now);
        if (answered.size() > REMEMBERED) {
            answered.remove(0);
        }
    }

    /** The median, which a break does not move. Empty until there are a few answers. */
    OptionalDouble seconds() {
        return answered.size() < 4
                ? OptionalDouble.empty()
                : IntStream.range(1, answered.size())
                        .mapToDouble(i -> Duration.between(answered.get(i - 1), answered.get(i))
                                        .toMillis()
                                / 1000.0)
                        .sorted()
                        .skip((answered.size() - 2) / 2)
                        .findFirst();
    }
}
