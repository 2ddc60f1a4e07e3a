package proofroom.app.label;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** How long an item takes, lately. */
final class Pace {
    private static final int REMEMBERED = 16;

    private final List<Long> nanos = new ArrayList<>();

    void tick(long now) {
        nanos.add(now);
        if (nanos.size() > REMEMBERED) {
            nanos.remove(0);
        }
    }

    /** The median, which a break for coffee does not move. Empty until there are a few answers. */
    OptionalDouble seconds() {
        return nanos.size() < 4
                ? OptionalDouble.empty()
                : IntStream.range(1, nanos.size())
                        .mapToDouble(i -> (nanos.get(i) - nanos.get(i - 1)) / 1e9)
                        .sorted()
                        .skip((nanos.size() - 2) / 2)
                        .findFirst();
    }
}
