package proofroom.app.ui;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Spreads the building of a screen over several frames, so that keys and clicks are heard in between. */
public final class NextFrame {
    private NextFrame() {}

    /** Runs once all that is in the scene now has been styled and laid out. */
    public static void after(Runnable action) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(action);
            }
        }.start();
    }
}
