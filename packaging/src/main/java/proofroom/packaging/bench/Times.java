package proofroom.packaging.bench;

import java.util.ArrayList;
import java.util.List;

/** The times that one piece of work took, in seconds. */
final class Times {
    private final List<Double> seconds = new ArrayList<>();

    void add(double time) {
        seconds.add(time);
    }

    double median() {
        return percentile(50);
    }

    double percentile(int rank) {
        return seconds.stream().sorted().toList().get((int) Math.ceil(seconds.size() * rank / 100.0) - 1);
    }
}
