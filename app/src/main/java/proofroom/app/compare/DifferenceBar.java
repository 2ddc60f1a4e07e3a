package proofroom.app.compare;

import static java.util.Objects.requireNonNullElse;

import javafx.scene.layout.Region;
import proofroom.app.ui.Ui;
import proofroom.core.decision.Change;
import proofroom.core.model.Json;
import proofroom.core.statistics.PairedDifference;

/** A difference as a dot on its interval, with no change in the middle and -100 to +100 points at the ends. */
final class DifferenceBar extends Region {
    private final Region track = Ui.styled(new Region(), "rate-track");
    private final Region zero = Ui.styled(new Region(), "rate-line");
    private final Region line = Ui.styled(new Region(), "difference-mark");
    private final Region dot = Ui.styled(new Region(), "difference-mark");
    private final PairedDifference difference;

    DifferenceBar(Change change) {
        difference = change.difference();
        getStyleClass().addAll("difference-bar", Json.name(change.finding()));
        getChildren().addAll(track, zero);
        if (difference.value() != null) {
            getChildren().addAll(line, dot);
        }
        setAccessibleText(ChangeGrid.finding(change));
        setMinSize(180, 20);
        setPrefSize(180, 20);
        setMaxHeight(20);
    }

    @Override
    protected void layoutChildren() {
        double from = x(difference.interval().low());
        track.resizeRelocate(0, 2, getWidth(), 16);
        zero.resizeRelocate(x(0), 0, 1, 20);
        line.resizeRelocate(from, 8, x(difference.interval().high()) - from, 4);
        dot.resizeRelocate(x(requireNonNullElse(difference.value(), 0.0)) - 5, 5, 10, 10);
    }

    private double x(double change) {
        return snapPositionX(getWidth() * (change + 1) / 2);
    }
}
