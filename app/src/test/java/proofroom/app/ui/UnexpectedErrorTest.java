package proofroom.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.UUID;
import java.util.logging.Logger;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import proofroom.app.InWindow;
import proofroom.app.LogFile;

class UnexpectedErrorTest extends InWindow {
    @Test
    void showsDetailsToCopyAndLogsThem() throws IOException {
        String message = UUID.randomUUID().toString();
        Logger root = Logger.getLogger("");
        LogFile log = new LogFile();
        try {
            Dialogs.uncaught(Thread.currentThread(), new IllegalStateException(message));

            expect("Proofroom met an error of its own", LogFile.path().toString());
            click("Copy details");
        } finally {
            root.removeHandler(log);
            log.close();
        }
        assertThat(ask(() -> Clipboard.getSystemClipboard().getString())).contains(message, "\tat proofroom.");
        assertThat(Files.readString(LogFile.path())).contains(message);
    }

    @Test
    void lackOfMemoryIsToldWithItsRemedy() {
        Dialogs.uncaught(Thread.currentThread(), new IllegalStateException(new OutOfMemoryError()));

        expect("This needs putting right first", "JAVA_OPTS=-Xmx");
    }
}
