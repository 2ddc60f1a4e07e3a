package proofroom.core.evaluator;

import java.util.ArrayList;
import java.util.List;
import proofroom.core.model.Mark;

/** Gathers the times at which something holds into stretches, joining those that touch or nearly do. */
public final class Stretches {
    private final double joinWithinS;
    private final List<Mark.Span> spans = new ArrayList<>();

    public Stretches(double joinWithinS) {
        this.joinWithinS = joinWithinS;
    }

    /** They come in the order of their starts, and may overlap. */
    public void add(double fromS, double toS) {
        int last = spans.size() - 1;
        if (last >= 0 && fromS - spans.get(last).toS() <= joinWithinS + Bounds.SLACK) {
            spans.set(
                    last,
                    new Mark.Span(
                            spans.get(last).fromS(),
                            Math.max(toS, spans.get(last).toS())));
        } else {
            spans.add(new Mark.Span(fromS, toS));
        }
    }

    public List<Mark.Span> spans() {
        return List.copyOf(spans);
    }
}
