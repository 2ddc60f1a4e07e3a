package proofroom.viewer.playback;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.VideoReader;
import proofroom.core.media.VideoReader.Frame;
import proofroom.viewer.load.Recording;
import proofroom.viewer.picture.Raster;

/**
 * Decodes one video on its own thread, a few frames ahead while it plays. Frames are made at the size they have on
 * screen, since FFmpeg scales far faster than a screen without a graphics card.
 */
final class VideoFeed {
    private static final int FRAMES_AHEAD = 6;
    private static final int LARGEST_SIDE = 4096;
    // A frame that is a little late is still shown: after a slow repaint the next ones catch up.
    private static final double LATENESS_S = 0.03;
    private static final int NONE = -1;

    private record Ready(Frame frame, FrameSlot slot) {}

    private record Job(long cue, int number, boolean playing, int width) {}

    private final PlayerTrack track;
    private final VideoReader reader;
    private final Raster poster;
    private final FrameSlots spare;
    private final Subscription zooming;
    private @Nullable FrameSlot showing;

    // Shared with the decoding thread, under this object's lock.
    private final Deque<Ready> ready = new ArrayDeque<>();
    private long cues;
    private int cued;
    private int wanted;
    private int width;
    private boolean playing;
    private boolean primed;

    VideoFeed(PlayerTrack track, Recording.Video video, FrameSlots spare) {
        this.track = track;
        this.spare = spare;
        reader = video.reader();
        poster = video.poster();
        width = widthOnScreen();
        zooming = track.surface().drawnZoomProperty().subscribe(zoom -> resize());
        track.recording().run(this::decode, track.failed());
    }

    Frame frameAt(double timeS) {
        return reader.frameAt(timeS);
    }

    boolean isLast(Frame frame) {
        return frame.number() == reader.frameCount() - 1;
    }

    /** Goes to a time, to stay there or to play on from it. */
    synchronized void cue(double timeS, boolean play) {
        dropReady();
        playing = play;
        cued = reader.frameAt(timeS).number();
        wanted = cued;
        notifyAll();
    }

    /** Whether the first frame since the cue is decoded. */
    synchronized boolean isPrimed() {
        return primed;
    }

    /** Shows the frame that is due, dropping those that are too late. */
    synchronized void present(double timeS) {
        int dueNumber = reader.frameAt(timeS).number();
        Ready due = null;
        while (!ready.isEmpty()
                && ready.element().frame().number() <= dueNumber
                && (due == null || due.frame().endS() + LATENESS_S < timeS)) {
            if (due != null) {
                spare.putBack(due.slot());
            }
            due = ready.remove();
        }
        if (wanted != NONE) {
            wanted = Math.max(wanted, reader.frameAt(timeS - LATENESS_S).number());
        }
        if (due != null) {
            display(due);
            notifyAll();
        }
    }

    /** Gives its slots back. The thread ends when the recording is released. */
    synchronized void close() {
        zooming.unsubscribe();
        dropReady();
        wanted = NONE;
        if (showing != null) {
            spare.putBack(showing);
        }
    }

    private void dropReady() {
        cues++;
        primed = false;
        ready.forEach(unseen -> spare.putBack(unseen.slot()));
        ready.clear();
    }

    private void display(Ready next) {
        if (showing != null) {
            spare.putBack(showing);
        }
        showing = next.slot();
        showing.showOn(track.surface(), poster);
        track.frameShown().accept(next.frame());
    }

    private int widthOnScreen() {
        int drawn =
                (int) Math.round(poster.width() * Math.min(1, track.surface().zoom()));
        // FFmpeg takes twice as long to scale to an odd width.
        return Math.min(LARGEST_SIDE, drawn == poster.width() ? drawn : Math.max(2, drawn - drawn % 2));
    }

    private synchronized void resize() {
        if (width != widthOnScreen()) {
            width = widthOnScreen();
            wanted = playing ? wanted : cued;
            notifyAll();
        }
    }

    private void decode() {
        try {
            while (true) {
                Job job = nextJob();
                Frame frame = reader.seekFrame(job.number());
                reader.fitWithin(job.width(), LARGEST_SIDE);
                var decoded = new Ready(frame, spare.take(reader.width(), reader.height()));
                decoded.slot().fill(reader);
                if (job.playing()) {
                    queue(job, decoded);
                } else {
                    track.recording().onFxThread(() -> hold(decoded));
                }
            }
        } catch (InterruptedException released) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized Job nextJob() throws InterruptedException {
        while (wanted == NONE || ready.size() >= FRAMES_AHEAD) {
            wait();
        }
        var job = new Job(cues, wanted, playing, width);
        wanted = playing && wanted + 1 < reader.frameCount() ? wanted + 1 : NONE;
        return job;
    }

    private synchronized void queue(Job job, Ready decoded) {
        if (job.cue() == cues) {
            ready.add(decoded);
            primed = true;
        } else {
            spare.putBack(decoded.slot());
        }
    }

    /** A frame that a later seek has overtaken is still shown, so that scrubbing moves the picture. */
    private synchronized void hold(Ready decoded) {
        if (playing) {
            spare.putBack(decoded.slot());
        } else {
            display(decoded);
        }
    }
}
