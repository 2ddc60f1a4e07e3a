package proofroom.app.ui;

import java.util.ArrayDeque;
import java.util.Queue;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/**
 * Spreads the building of a screen over several frames, so that keys and clicks are heard in between. JavaFX styles
 * whatever is new in one go, and a whole screen takes it many frames' time. Confined to the JavaFX thread.
 */
public final class Stepwise {
    private static final Queue<Runnable> STEPS = new ArrayDeque<>();

    private Stepwise() {}

    /** Runs a step once all that is in the scene, and all that earlier steps add, has been styled and laid out. */
    public static void inTurn(Runnable step) {
        STEPS.add(step);
        if (STEPS.size() == 1) {
            awaitFrame();
        }
    }

    public static boolean isBusy() {
        return !STEPS.isEmpty();
    }

    /** Lets a list in a border pane grow to its full height in steps, as it builds cells for all the room it has. */
    public static void unfold(Region list, double pixelsPerStep) {
        list.setMinHeight(0);
        list.setMaxHeight(0);
        BorderPane.setAlignment(list, Pos.TOP_LEFT);
        // The first cells are by far the slowest.
        list.sceneProperty().subscribe(() -> inTurn(() -> grow(list, pixelsPerStep / 2, pixelsPerStep)));
    }

    private static void grow(Region list, double pixels, double pixelsPerStep) {
        if (list.getScene() == null) {
            return;
        }
        if (list.getHeight() < list.getMaxHeight()) {
            list.setMaxHeight(Double.MAX_VALUE);
        } else {
            list.setMaxHeight(list.getMaxHeight() + pixels);
            inTurn(() -> grow(list, pixelsPerStep, pixelsPerStep));
        }
    }

    /** A timer is called before a frame's layout, so what it queues runs after that. The step then queues again, behind whatever has been waiting for the frame to end. */
    private static void awaitFrame() {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(() -> Platform.runLater(Stepwise::step));
            }
        }.start();
    }

    private static void step() {
        Runnable step = STEPS.remove();
        if (isBusy()) {
            awaitFrame();
        }
        step.run();
    }
}
