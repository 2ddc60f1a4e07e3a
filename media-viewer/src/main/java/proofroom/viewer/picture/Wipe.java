package proofroom.viewer.picture;

import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.viewer.Strings;

/** Two surfaces in one place, the first left of a divider that can be dragged and the second right of it. */
public final class Wipe extends Region {
    private static final double GRIP = 28;

    private final Rectangle leftPart = new Rectangle();
    private final StackPane left = new StackPane();
    private final StackPane right = new StackPane();
    private final Label leftName = new Label();
    private final Label rightName = new Label();
    private final StackPane divider;
    private double share = 0.5;

    public Wipe() {
        var line = new Region();
        line.getStyleClass().add("line");
        var grip = new StackPane(new FontIcon(Feather.CODE));
        grip.getStyleClass().add("grip");
        divider = new StackPane(line, grip);
        divider.getStyleClass().add("wipe-divider");
        divider.setAccessibleText(Strings.of(Wipe.class).get("divider"));
        divider.setOnMouseDragged(event -> {
            double x = sceneToLocal(event.getSceneX(), event.getSceneY()).getX();
            share = Math.max(0, Math.min(1, x / getWidth()));
            requestLayout();
        });
        left.setClip(leftPart);
        for (Label name : List.of(leftName, rightName)) {
            name.getStyleClass().add("wipe-name");
            name.setMouseTransparent(true);
        }
        setMinSize(0, 0);
        getChildren().addAll(right, left, leftName, rightName, divider);
    }

    public void show(String firstName, ZoomSurface first, String secondName, ZoomSurface second) {
        left.getChildren().setAll(first);
        right.getChildren().setAll(second);
        leftName.setText(firstName);
        rightName.setText(secondName);
    }

    /**
     * Shows one side whole, and the other the next time: a change in place is easier to notice than one across the
     * divider.
     */
    public void flip() {
        share = share < 1 ? 1 : 0;
        requestLayout();
    }

    public void centre() {
        share = 0.5;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double x = snapPositionX(share * width);
        left.resizeRelocate(0, 0, width, getHeight());
        right.resizeRelocate(0, 0, width, getHeight());
        leftPart.setWidth(x);
        leftPart.setHeight(getHeight());
        divider.resizeRelocate(Math.max(0, Math.min(width - GRIP, x - GRIP / 2)), 0, GRIP, getHeight());
        divider.getChildren().get(0).setVisible(x >= GRIP / 2 && x <= width - GRIP / 2);
        layoutInArea(leftName, 8, 8, width / 2 - 16, getHeight(), 0, HPos.LEFT, VPos.TOP);
        layoutInArea(rightName, width / 2 + 8, 8, width / 2 - 16, getHeight(), 0, HPos.RIGHT, VPos.TOP);
        leftName.setVisible(share > 0);
        rightName.setVisible(share < 1);
    }
}
