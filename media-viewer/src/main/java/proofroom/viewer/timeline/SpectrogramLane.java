package proofroom.viewer.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import proofroom.viewer.load.Spectrogram;

/** A spectrogram stretched over the lane, with frequencies up its left side. */
final class SpectrogramLane extends Region {
    private static final double LEAST_GAP = 26;

    private final ImageView view;
    private final double topHz;
    private final List<Label> labels = new ArrayList<>();

    SpectrogramLane(Spectrogram spectrogram) {
        topHz = spectrogram.topHz();
        view = new ImageView(spectrogram.image());
        getChildren().add(view);
        for (int kHz = 1; kHz * 1000 < topHz; kHz++) {
            labels.add(new Label(kHz + " kHz"));
        }
        getChildren().addAll(labels);
        getChildren().forEach(child -> child.setManaged(false));
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(Math.max(1, getWidth()));
        view.setFitHeight(Math.max(1, getHeight()));
        double gap = getHeight() * 1000 / topHz;
        int every = IntStream.of(1, 2, 4, 8)
                .filter(n -> n * gap >= LEAST_GAP)
                .findFirst()
                .orElse(16);
        for (int kHz = 1; kHz <= labels.size(); kHz++) {
            Label label = labels.get(kHz - 1);
            label.autosize();
            label.relocate(0, getHeight() - kHz * gap - label.getHeight() / 2);
            label.setVisible(kHz % every == 0 && label.getLayoutY() >= 0 && label.getWidth() < getWidth());
        }
    }
}
