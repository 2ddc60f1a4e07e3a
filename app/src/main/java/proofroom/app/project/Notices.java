package proofroom.app.project;

import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** What the status bar shows besides tasks. */
public final class Notices {
    private final ReadOnlyStringWrapper latest = new ReadOnlyStringWrapper("");
    private final OutputLog log = new OutputLog();

    /** A few words that need no answer. Call it on the JavaFX thread. */
    public void tell(String text) {
        latest.set(text);
    }

    public ReadOnlyStringProperty latestProperty() {
        return latest.getReadOnlyProperty();
    }

    /** What the project's own code has printed. */
    public OutputLog log() {
        return log;
    }
}
