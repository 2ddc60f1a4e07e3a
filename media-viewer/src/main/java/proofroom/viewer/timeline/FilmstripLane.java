package proofroom.viewer.timeline;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;

/** Frames side by side, each from about the time above it. */
final class FilmstripLane extends Region {
    private static final double HEIGHT = 44;

    private final Canvas canvas = new Canvas();
    private List<Image> frames = List.of();

    FilmstripLane() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinHeight(HEIGHT);
        setPrefHeight(HEIGHT);
    }

    /** @param evenlySpaced from the middles of equal parts of the video */
    void show(List<Image> evenlySpaced) {
        frames = evenlySpaced;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        if (frames.isEmpty()) {
            return;
        }
        double shape = frames.get(0).getWidth() / frames.get(0).getHeight();
        int count = (int) Math.max(1, Math.rint(getWidth() / Math.max(16, getHeight() * shape)));
        for (int i = 0; i < count; i++) {
            double x = Math.rint(i * getWidth() / count);
            double next = Math.rint((i + 1) * getWidth() / count);
            graphics.drawImage(frames.get((int) ((i + 0.5) / count * frames.size())), x, 0, next - x - 1, getHeight());
        }
    }
}
