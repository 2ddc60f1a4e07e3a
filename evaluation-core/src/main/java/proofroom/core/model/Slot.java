package proofroom.core.model;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An item that a run owes, before there is an output for it. */
public record Slot(Case testCase, @Nullable String sample) {
    /** A case's samples, from 1. One alone has no number. */
    public static Stream<Slot> numbered(Case testCase, int samples) {
        return IntStream.rangeClosed(1, samples)
                .mapToObj(number -> new Slot(testCase, samples == 1 ? null : String.valueOf(number)));
    }
}
