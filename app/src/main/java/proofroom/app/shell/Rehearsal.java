package proofroom.app.shell;

import atlantafx.base.controls.CustomTextField;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import proofroom.app.ui.Stepwise;
import proofroom.app.ui.Theme;

/**
 * Lays out one of each control that a project's screens need, out of sight, while the window has nothing else to do.
 * The first of a kind loads its code, which would otherwise hold up the first project for all of them at once.
 */
final class Rehearsal {
    private final Iterator<Supplier<Node>> controls = List.<Supplier<Node>>of(
                    ProgressBar::new,
                    SplitMenuButton::new,
                    ToggleButton::new,
                    () -> new SplitPane(new StackPane(), new StackPane()),
                    ScrollPane::new,
                    TextField::new,
                    CustomTextField::new,
                    () -> new ListView<>(FXCollections.observableArrayList("one")),
                    () -> new ComboBox<>(FXCollections.observableArrayList("one")),
                    TableView::new,
                    Rehearsal::table)
            .iterator();
    private final StackPane offstage = new StackPane();
    private final BooleanSupplier idle;

    Rehearsal(BooleanSupplier idle) {
        this.idle = idle;
        new Scene(offstage, 300, 150).getStylesheets().add(Theme.SHEET);
    }

    void proceed() {
        Stepwise.inTurn(() -> {
            if (idle.getAsBoolean() && controls.hasNext()) {
                offstage.getChildren().setAll(controls.next().get());
                offstage.applyCss();
                offstage.layout();
                proceed();
            }
        });
    }

    private static Node table() {
        TableView<String> table = new TableView<>(FXCollections.observableArrayList("one"));
        TableColumn<String, String> column = new TableColumn<>("Item");
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        table.getColumns().add(column);
        return table;
    }
}
