package proofroom.viewer;

import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;

/** A node's tooltip, which is also its help text for screen readers. */
public final class Hint {
    private Hint() {}

    /** Changing the node's accessible help changes the hint. */
    public static void give(Node node, String text) {
        node.setAccessibleHelp(text);
        // A tooltip has a scene of its own and is slow to make, so it waits for the pointer.
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, new EventHandler<>() {
            @Override
            public void handle(MouseEvent event) {
                node.removeEventHandler(MouseEvent.MOUSE_ENTERED, this);
                var tooltip = new Tooltip();
                tooltip.textProperty().bind(node.accessibleHelpProperty());
                Tooltip.install(node, tooltip);
            }
        });
    }
}
