package proofroom.app.ui;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;

/** Cells for a list whose rows are drawn by a function. */
public final class ListCells {
    private ListCells() {}

    /** @param spoken what a screen reader says for a row */
    public static <T> void draw(ListView<T> list, Function<T, Node> content, Function<T, String> spoken) {
        list.setCellFactory(owner -> {
            ListCell<T> cell = new ListCell<>() {
                @Override
                protected void updateItem(@Nullable T value, boolean empty) {
                    super.updateItem(value, empty);
                    setGraphic(empty || value == null ? null : content.apply(value));
                    setAccessibleText(empty || value == null ? null : spoken.apply(value));
                }
            };
            // So that a long name is cut short, and the list never scrolls sideways.
            cell.setPrefWidth(0);
            return cell;
        });
    }
}
