package proofroom.viewer;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;

/** Lays files out: pictures in the grid that shows them largest, and sounds under them at full width. */
final class FileGrid extends Region {

    private static final double SOUND_BESIDE_PICTURES = 170;

    FileGrid() {
        getStyleClass().add("file-grid");
        setMinSize(0, 0);
        setPrefSize(480, 360);
    }

    void setViews(List<FileView> views) {
        if (!getChildren().equals(views)) {
            getChildren().setAll(views);
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        List<FileView> views = getManagedChildren();
        // An empty place is laid out like its neighbour.
        boolean onlySounds = views.stream().anyMatch(FileView::isSound)
                && views.stream().allMatch(view -> view.isSound() || view.file().isEmpty());
        List<FileView> sounds =
                views.stream().filter(view -> onlySounds || view.isSound()).toList();
        List<FileView> pictures =
                views.stream().filter(view -> !sounds.contains(view)).toList();
        double soundHeight =
                pictures.isEmpty() ? getHeight() : Math.min(getHeight() / 2, SOUND_BESIDE_PICTURES * sounds.size());
        double height = Math.rint(getHeight() - soundHeight);
        grid(pictures, bestColumns(pictures, height), 0, height);
        grid(sounds, 1, height, getHeight() - height);
    }

    private int bestColumns(List<FileView> pictures, double height) {
        double shape = pictures.stream()
                .flatMap(view -> view.picture().stream())
                .mapToDouble(picture -> (double) picture.width() / picture.height())
                .average()
                .orElse(1);
        double captions = pictures.stream()
                .mapToDouble(view -> view.prefHeight(getWidth()))
                .max()
                .orElse(0);
        return IntStream.rangeClosed(1, pictures.size())
                .boxed()
                .max(Comparator.comparingDouble(
                        columns -> Math.min(getWidth() / columns / shape, height / rows(pictures, columns) - captions)))
                .orElse(1);
    }

    private static int rows(List<FileView> views, int columns) {
        return (views.size() + columns - 1) / columns;
    }

    private void grid(List<FileView> views, int columns, double top, double height) {
        double cellWidth = getWidth() / columns;
        double cellHeight = height / Math.max(1, rows(views, columns));
        for (int i = 0; i < views.size(); i++) {
            int row = i / columns;
            layoutInArea(
                    views.get(i),
                    i % columns * cellWidth,
                    top + row * cellHeight,
                    cellWidth,
                    cellHeight,
                    0,
                    HPos.LEFT,
                    VPos.TOP);
        }
    }
}
