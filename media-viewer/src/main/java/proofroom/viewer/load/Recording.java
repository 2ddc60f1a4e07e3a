package proofroom.viewer.load;

import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.VideoReader;
import proofroom.core.media.gate.MediaFile;
import proofroom.viewer.picture.Raster;

/** A verified file that plays, held open. All work on it runs on its own threads, so that it can close after them. */
public final class Recording implements Loaded {
    private final MediaFile file;
    private final @Nullable Video video;
    private final @Nullable Waveform waveform;
    private final ByteCache cache;
    private final ExecutorService threads;

    /**
     * @param reader to be moved by one thread only; any may ask it for frames' times
     * @param poster the first frame in small, standing for one of full size
     */
    public record Video(VideoReader reader, Raster poster) {}

    Recording(MediaFile file, @Nullable Video video, @Nullable Waveform waveform, ByteCache cache) {
        this.file = file;
        this.video = video;
        this.waveform = waveform;
        this.cache = cache;
        threads =
                new ThreadPoolExecutor(
                        0,
                        Integer.MAX_VALUE,
                        5,
                        TimeUnit.SECONDS,
                        new SynchronousQueue<>(),
                        DaemonThreads.named("playback"),
                        new ThreadPoolExecutor.DiscardPolicy()) {
                    @Override
                    protected void terminated() {
                        if (video != null) {
                            video.reader().close();
                        }
                        file.close();
                    }
                };
    }

    public MediaFile file() {
        return file;
    }

    public Optional<Video> video() {
        return Optional.ofNullable(video);
    }

    /** Empty where there is no sound. */
    public Optional<Waveform> waveform() {
        return Optional.ofNullable(waveform);
    }

    public double lengthS() {
        return Math.max(video == null ? 0 : video.reader().durationS(), waveform == null ? 0 : waveform.lengthS());
    }

    /** From 0 Hz to half of the given sample rate, whatever the file's own. Slow, so call it inside {@link #run}. */
    public Spectrogram spectrogram(int rate) {
        return cache.get(
                file.record().sha256() + " " + rate, Spectrogram.class, () -> Spectrogram.of(file, lengthS(), rate));
    }

    /** Slow, so call it inside {@link #run}. */
    public Filmstrip filmstrip() {
        return cache.get(file.record().sha256(), Filmstrip.class, () -> Filmstrip.of(file, lengthS()));
    }

    /** Starts work that {@link #release} interrupts. A failure before that is told on the JavaFX thread. */
    public void run(Runnable work, Consumer<Unavailable> failed) {
        threads.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                onFxThread(() -> failed.accept(Unavailable.of(e)));
            }
        });
    }

    /** Hands a result to the JavaFX thread, unless the recording is released by then. */
    public void onFxThread(Runnable action) {
        Platform.runLater(() -> {
            if (!isReleased()) {
                action.run();
            }
        });
    }

    boolean isReleased() {
        return threads.isShutdown();
    }

    @Override
    public void release() {
        threads.shutdownNow();
    }
}
