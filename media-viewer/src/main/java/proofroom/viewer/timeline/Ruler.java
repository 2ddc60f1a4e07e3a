package proofroom.viewer.timeline;

import java.util.Arrays;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import proofroom.viewer.Units;

/** Times along the top of a timeline, at round numbers. */
final class Ruler extends Region {
    private static final double[] STEPS_S = {
        0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800
    };
    private static final double LEAST_GAP = 64;

    Ruler() {
        getStyleClass().add("ruler");
    }

    void lay(double lengthS, double width) {
        double step = Arrays.stream(STEPS_S)
                .filter(candidate -> candidate / lengthS * width >= LEAST_GAP)
                .findFirst()
                .orElse(Math.ceil(lengthS / 3600 / Math.max(1, width / LEAST_GAP)) * 3600);
        int decimals = step < 0.1 ? 2 : step < 1 ? 1 : 0;
        double gap = step / lengthS * width;
        int count = lengthS > 0 ? (int) Math.max(0, Math.ceil((width - LEAST_GAP * 0.7) / gap)) : 0;
        if (getChildren().size() > count) {
            getChildren().remove(count, getChildren().size());
        }
        while (getChildren().size() < count) {
            var tick = new Label();
            tick.setManaged(false);
            getChildren().add(tick);
            tick.applyCss();
        }
        for (int i = 0; i < count; i++) {
            var tick = (Label) getChildren().get(i);
            tick.setText(Units.clock(i * step, decimals));
            tick.resizeRelocate(Math.rint(i * gap), 0, LEAST_GAP, getHeight());
        }
    }
}
