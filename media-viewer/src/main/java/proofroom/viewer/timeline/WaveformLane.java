package proofroom.viewer.timeline;

import javafx.scene.layout.Region;
import javafx.scene.shape.Polygon;
import proofroom.viewer.load.Waveform;

/** A sound's peaks, with its average level darker inside them. Full height is full scale. */
final class WaveformLane extends Region {
    private final Polygon peaks = new Polygon();
    private final Polygon levels = new Polygon();
    private final Waveform waveform;
    private final double share;

    /** @param laneS what the lane spans, which for a video may be longer than its sound */
    WaveformLane(Waveform waveform, double laneS) {
        share = laneS > 0 ? waveform.lengthS() / laneS : 1;
        this.waveform = waveform;
        getStyleClass().add("waveform");
        peaks.getStyleClass().add("peaks");
        levels.getStyleClass().add("levels");
        peaks.setManaged(false);
        levels.setManaged(false);
        getChildren().addAll(peaks, levels);
    }

    @Override
    protected void layoutChildren() {
        int columns = (int) Math.max(1, getWidth() * share);
        outline(peaks, waveform.peaks(columns));
        outline(levels, waveform.levels(columns));
    }

    private void outline(Polygon shape, float[] heights) {
        double middle = getHeight() / 2;
        Double[] points = new Double[heights.length * 4];
        for (int i = 0; i < heights.length; i++) {
            double x = i + 0.5;
            double half = Math.max(0.5, Math.min(1, heights[i]) * (middle - 1));
            int back = points.length - 2 * i - 2;
            points[2 * i] = x;
            points[2 * i + 1] = middle - half;
            points[back] = x;
            points[back + 1] = middle + half;
        }
        shape.getPoints().setAll(points);
    }
}
