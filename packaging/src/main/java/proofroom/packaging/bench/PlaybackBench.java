package proofroom.packaging.bench;

import atlantafx.base.theme.PrimerDark;
import java.awt.AWTException;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.bytedeco.javacpp.Pointer;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.MediaRecord;
import proofroom.packaging.bench.playback.BeepListener;
import proofroom.packaging.bench.playback.Clips;
import proofroom.packaging.bench.playback.FrameWatcher;
import proofroom.viewer.CaptionedFile;
import proofroom.viewer.MediaLibrary;
import proofroom.viewer.MediaPane;
import proofroom.viewer.Units;
import proofroom.viewer.ViewerCommand;

/**
 * Measures playback in a real window, from outside the player. It takes {@code frames} (dropped frames, and sound
 * against picture), {@code memory} (paging through clips), or none for both.
 */
public final class PlaybackBench {
    private static final int SECONDS = 30;
    private static final int CLIPS = 300;

    private final Path folder;
    private final MediaGate gate;
    private final MediaLibrary library;
    private final MediaPane pane;

    private PlaybackBench(Path folder) {
        this.folder = folder;
        gate = new MediaGate(folder, 0xFFFFFF);
        library = new MediaLibrary(gate);
        pane = new MediaPane(library);
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        var stage = new Stage();
        stage.setScene(new Scene(pane));
        // Under some window managers a first size is ignored, and a least size is not.
        stage.setMinWidth(1280);
        stage.setMinHeight(900);
        // The frames' numbers can be read only if all of the window is on the screen.
        stage.setX(0);
        stage.setY(0);
        stage.show();
    }

    public static void main(String[] args) throws Exception {
        // Through GTK, one look at the screen copies far more than a row.
        System.setProperty("awt.robot.gtk", "false");
        List<String> parts = args.length == 0 ? List.of("frames", "memory") : List.of(args);
        Path folder = Files.createTempDirectory("proofroom-playback");
        Platform.startup(() -> {});
        try {
            PlaybackBench bench = DrivenWindow.ask(() -> new PlaybackBench(folder));
            for (String part : parts) {
                switch (part) {
                    case "frames" -> bench.frames();
                    case "memory" -> bench.memory();
                    default -> throw new IllegalArgumentException(part + " is not frames or memory");
                }
            }
        } finally {
            Platform.exit();
            Corpus.deleteTree(folder);
        }
    }

    private void frames() throws IOException, InterruptedException, AWTException {
        show(gate.record(Clips.numbered(folder, SECONDS), MediaRecord.Role.OUTPUT));
        CompletableFuture<List<Double>> beeps = CompletableFuture.supplyAsync(() -> BeepListener.listen(SECONDS + 4));
        Thread.sleep(3000);
        Bounds view = DrivenWindow.ask(() -> {
            Node surface = pane.lookup(".zoom-surface");
            return surface.localToScreen(surface.getLayoutBounds());
        });
        int width = (int) Math.min(view.getWidth(), view.getHeight() * 16 / 9);
        var row = new Rectangle((int) view.getCenterX() - width / 2, (int) view.getCenterY(), width, 1);
        int total = SECONDS * Clips.FPS;
        Platform.runLater(() -> pane.perform(ViewerCommand.PLAY_OR_PAUSE));
        NavigableMap<Integer, Double> seen = FrameWatcher.watch(row, total - 1, SECONDS + 5);

        int dropped = total - seen.headMap(total).size();
        System.out.printf(
                "1080p30 shown %d px wide: %d of %d frames dropped (%.2f%%)%n",
                width, dropped, total, 100.0 * dropped / total);
        reportSync(seen, beeps.join());
    }

    private static void reportSync(NavigableMap<Integer, Double> seen, List<Double> beeps) {
        if (beeps.size() != SECONDS) {
            System.out.printf(
                    "Sound against picture: not measured, as %d of %d beeps reached the recording device%n",
                    beeps.size(), SECONDS);
            return;
        }
        // The first frame is on screen before playing starts.
        double[] lateMs = IntStream.rangeClosed(1, Math.min(SECONDS - 1, seen.lastKey() / Clips.FPS))
                .mapToDouble(second -> 1000
                        * (seen.tailMap(second * Clips.FPS).values().iterator().next() - beeps.get(second)))
                .sorted()
                .toArray();
        System.out.printf(
                "Picture after sound: median %+.0f ms, from %+.0f to %+.0f ms%n",
                lateMs[lateMs.length / 2], lateMs[0], lateMs[lateMs.length - 1]);
    }

    private void memory() throws IOException, InterruptedException {
        List<Path> clips = Clips.many(folder, CLIPS);
        for (int i = 1; i <= clips.size(); i++) {
            show(gate.record(clips.get(i - 1), MediaRecord.Role.OUTPUT));
            Platform.runLater(() -> pane.perform(ViewerCommand.PLAY_OR_PAUSE));
            Thread.sleep(150);
            if (i % 50 == 0) {
                System.out.printf(
                        "After %d clips: %s resident, with a heap of %s%n",
                        i,
                        Units.bytes(Pointer.physicalBytes()),
                        Units.bytes(Runtime.getRuntime().totalMemory()));
            }
        }
    }

    /** Returns once the pane has verified it and taken it into the scene. */
    private void show(MediaRecord record) {
        var shown = new CompletableFuture<Boolean>();
        Subscription waiting = DrivenWindow.ask(() -> {
            pane.show(List.of(new CaptionedFile("Output", record)));
            return pane.shownProperty().subscribe(now -> {
                if (now) {
                    shown.complete(true);
                }
            });
        });
        shown.orTimeout(30, TimeUnit.SECONDS).join();
        Platform.runLater(waiting::unsubscribe);
    }
}
