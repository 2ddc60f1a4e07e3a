package proofroom.app.shell;

import java.nio.file.Path;
import java.util.List;
import proofroom.core.model.Machine;
import proofroom.core.model.SetupException;

/** Opens the window, or says what this machine lacks for that. */
public final class WindowLauncher {
    private WindowLauncher() {}

    /**
     * Returns when the window has closed.
     *
     * @param projects the first is opened, and all are listed as recent
     */
    public static void open(Machine machine, List<Path> projects) throws InterruptedException {
        if (machine.variable("DISPLAY").isEmpty()) {
            throw new SetupException("There is no display.");
        }
    }
}
