package proofroom.app.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import proofroom.app.ui.Command;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.viewer.Strings;

/** The menu bar, which holds every command that applies now, and so also knows every key. */
final class Menus extends MenuBar {
    private static final Strings STRINGS = Strings.of(Menus.class);

    private final Map<String, List<Command>> byMenu = new LinkedHashMap<>();

    void clear() {
        byMenu.clear();
        getMenus().clear();
    }

    void add(String title, List<Command> commands) {
        if (!commands.isEmpty()) {
            byMenu.put(title, commands);
            Menu menu = new Menu(
                    title, null, commands.stream().map(Command::menuItem).toArray(MenuItem[]::new));
            menu.setOnHidden(event -> Platform.runLater(this::letGoOfKeys));
            getMenus().add(menu);
        }
    }

    boolean isInUse() {
        return getMenus().stream().anyMatch(Menu::isShowing);
    }

    /** Returns whether a command has that key. */
    boolean perform(KeyEvent pressed) {
        Optional<Command> command = byMenu.values().stream()
                .flatMap(List::stream)
                .filter(one -> one.matches(pressed))
                .findFirst();
        command.ifPresent(found -> found.action().run());
        return command.isPresent();
    }

    void listKeys() {
        FlowPane columns = new FlowPane(Orientation.VERTICAL, 28, 14);
        columns.setPrefWrapLength(520);
        byMenu.forEach((title, commands) -> {
            GridPane grid = new GridPane(12, 4);
            grid.add(Ui.label(title, "overline"), 0, 0, 2, 1);
            commands.forEach(command -> Optional.ofNullable(command.key())
                    .ifPresent(key ->
                            grid.addRow(grid.getRowCount(), Ui.whole(text(key), "key"), Ui.whole(command.label()))));
            columns.getChildren().add(grid);
        });
        Dialog<ButtonType> dialog = Dialogs.of(STRINGS.get("keys"), columns, null);
        dialog.getDialogPane().setPrefWidth(USE_COMPUTED_SIZE);
        dialog.show();
    }

    /** A menu bar keeps the arrow keys after its menu has closed, until it gets an Escape of its own. */
    private void letGoOfKeys() {
        if (!isInUse()) {
            fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false));
        }
    }

    private static String text(KeyCombination key) {
        return switch (key.getDisplayText()) {
            case "Shift+/" -> "?";
            case " " -> "Space";
            default -> key.getDisplayText();
        };
    }
}
