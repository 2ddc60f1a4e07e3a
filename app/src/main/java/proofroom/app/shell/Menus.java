package proofroom.app.shell;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.MenuCommand;
import proofroom.app.ui.Ui;
import proofroom.viewer.Strings;

/** The menu bar, which holds every command that applies now, and so also knows every key. */
final class Menus extends MenuBar {
    private static final Strings STRINGS = Strings.of(Menus.class);

    private final Map<String, List<MenuCommand>> byMenu = new LinkedHashMap<>();
    private boolean opened;

    /** @param wanted by title; a menu with no commands is left out */
    void show(Map<String, List<MenuCommand>> wanted) {
        // All are emptied first, or a key that moves from one menu to another would be taken off with the old item.
        empty();
        byMenu.putAll(wanted);
        byMenu.values().removeIf(List::isEmpty);
        // Menus are slow to build, so the same ones serve under new titles. But one that has been opened would keep
        // every item that it is given afterwards, and with them their projects.
        if (opened || getMenus().size() != byMenu.size()) {
            opened = false;
            getMenus()
                    .setAll(Stream.generate(this::newMenu).limit(byMenu.size()).toList());
        }
        Iterator<Menu> menus = getMenus().iterator();
        byMenu.forEach((title, commands) -> {
            Menu menu = menus.next();
            menu.setText(title);
            menu.getItems().setAll(commands.stream().map(MenuCommand::menuItem).toList());
        });
    }

    private void empty() {
        byMenu.clear();
        getMenus().forEach(menu -> menu.getItems().clear());
    }

    private Menu newMenu() {
        Menu menu = new Menu();
        menu.setOnShowing(event -> opened = true);
        menu.setOnHidden(event -> Platform.runLater(this::releaseArrowKeys));
        return menu;
    }

    /** After F10 or Alt, a title is lit as if the pointer were on it, and the arrows move along the bar. */
    boolean takes(KeyEvent pressed) {
        boolean moves = pressed.getCode().isArrowKey() || pressed.getCode() == KeyCode.ENTER;
        return isInUse()
                || (moves && !isHover() && lookupAll(".menu-button").stream().anyMatch(Node::isHover));
    }

    private boolean isInUse() {
        return getMenus().stream().anyMatch(Menu::isShowing);
    }

    /** Returns whether a command has that key. */
    boolean perform(KeyEvent pressed) {
        Optional<MenuCommand> command = byMenu.values().stream()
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
    private void releaseArrowKeys() {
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
