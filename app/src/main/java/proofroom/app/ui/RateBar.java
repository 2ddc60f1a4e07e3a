package proofroom.app.ui;

import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import proofroom.core.statistics.Interval;

/** A share as a bar from 0 to 100%, with its interval as a whisker. */
public final class RateBar extends Region {
    private final Region track = Ui.styled(new Region(), "rate-track");
    private final Region bar = Ui.styled(new Region(), "rate-fill");
    private final Region whisker = Ui.styled(new Region(), "rate-whisker");
    private final Region line = Ui.styled(new Region(), "rate-line");
    private final double value;
    private final Interval interval;

    /** @param share null where nothing was scored, which leaves the bar empty */
    public RateBar(@Nullable Double share, Interval interval) {
        this.value = share == null ? 0 : share;
        this.interval = interval;
        getStyleClass().add("rate-bar");
        getChildren().add(track);
        if (share != null) {
            getChildren().addAll(bar, whisker, line);
            setAccessibleText(Figures.percent(share) + ", " + Figures.percents(interval));
        }
        setMinSize(80, 20);
        setPrefSize(240, 20);
        setMaxHeight(20);
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double from = snapPositionX(width * interval.low());
        double span = snapPositionX(width * interval.high()) - from;
        track.resizeRelocate(0, 2, width, 16);
        bar.resizeRelocate(0, 2, snapSizeX(width * value), 16);
        whisker.resizeRelocate(from, 5, span, 10);
        line.resizeRelocate(from, 9, span, 2);
    }
}
