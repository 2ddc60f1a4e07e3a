package proofroom.app.judges;

import javafx.application.Platform;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Two cards side by side, or one over the other where the second would be cut short. */
final class CardPair extends GridPane {
    CardPair(Region first, Region second) {
        super(16, 16);
        add(first, 0, 0);
        add(second, 1, 0);
        first.setMinWidth(USE_PREF_SIZE);
        setHgrow(second, Priority.ALWAYS);
        setMinWidth(0);
        widthProperty().subscribe(() -> {
            boolean beside = getWidth() >= first.prefWidth(-1) + getHgap() + second.prefWidth(-1);
            // A change made during a layout pass is not laid out until something else asks for one.
            Platform.runLater(() -> setConstraints(second, beside ? 1 : 0, beside ? 0 : 1));
        });
    }
}
