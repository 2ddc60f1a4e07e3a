package proofroom.viewer.picture;

import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import proofroom.viewer.Strings;

/** The whole picture in small, with a frame round what is in view. A click or a drag moves the view there. */
final class ZoomOverview extends Region {
    private static final double LARGEST = 132;
    private static final double MARGIN = 10;

    private final Canvas canvas = new Canvas();
    private final Rectangle frame = new Rectangle();

    ZoomOverview(Viewport viewport) {
        getStyleClass().add("overview");
        frame.getStyleClass().add("frame");
        setAccessibleText(Strings.of(ZoomOverview.class).get("overview"));
        setManaged(false);
        setVisible(false);
        canvas.setManaged(false);
        frame.setManaged(false);
        getChildren().addAll(canvas, frame);
        addEventHandler(MouseEvent.ANY, event -> {
            if (event.isPrimaryButtonDown()) {
                viewport.panTo(new Point2D(event.getX() / getWidth(), event.getY() / getHeight()));
            }
            event.consume();
        });
    }

    void show(@Nullable Raster picture, Placement view) {
        setVisible(picture != null && view.overflows());
        if (picture == null || !isVisible()) {
            return;
        }
        double side = Math.min(LARGEST, Math.min(view.viewWidth(), view.viewHeight()) / 3);
        double scale = side / Math.max(view.width(), view.height());
        double width = Math.ceil(view.width() * scale);
        double height = Math.ceil(view.height() * scale);
        resizeRelocate(view.viewWidth() - width - MARGIN, view.viewHeight() - height - MARGIN, width, height);
        canvas.setWidth(width);
        canvas.setHeight(height);
        canvas.getGraphicsContext2D().clearRect(0, 0, width, height);
        picture.draw(
                canvas.getGraphicsContext2D(),
                new Placement(0, 0, width, height, width, height, view.density()),
                false);
        frame.setX(Math.max(0, -view.x()) * scale);
        frame.setY(Math.max(0, -view.y()) * scale);
        frame.setWidth(view.visible().getWidth() * scale);
        frame.setHeight(view.visible().getHeight() * scale);
    }
}
