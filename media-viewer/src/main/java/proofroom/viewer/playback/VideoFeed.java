package proofroom.viewer.playback;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.VideoReader;
import proofroom.core.media.VideoReader.Frame;
import proofroom.viewer.load.Recording;
import proofroom.viewer.picture.Raster;

/**
 * Decodes one video on its own thread. Held, it shows one frame at full size. Playing, it keeps a few frames ready at
 * the size they have on screen, since FFmpeg scales far faster than a screen without a graphics card.
 */
final class VideoFeed {
    private static final int FRAMES_AHEAD = 6;
    private static final int LARGEST_SIDE = 4096;
    // A frame that is a little late is still shown: after a slow repaint the next ones catch up.
    private static final double LATENESS_S = 0.03;

    private record Ready(Frame frame, FrameSlot slot) {}

    private record Job(long order, int number, boolean playing) {}

    private final Track track;
    private final VideoReader reader;
    private final Raster firstFrame;
    private @Nullable FrameSlot showing;
    private volatile double scale = 1;

    // Shared with the decoding thread, under this object's lock.
    private final Deque<Ready> ready = new ArrayDeque<>();
    private final Deque<FrameSlot> spare = new ArrayDeque<>();
    private long order;
    private boolean playing;
    private int wanted = -1;
    private boolean primed;

    VideoFeed(Track track, Recording.Video video) {
        this.track = track;
        reader = video.reader();
        firstFrame = video.firstFrame();
        track.surface().show(firstFrame);
        track.frameShown().accept(reader.frame(0));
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
        order++;
        playing = play;
        primed = false;
        wanted = reader.frameAt(timeS).number();
        scale = track.surface().zoom();
        ready.forEach(unseen -> spare.add(unseen.slot()));
        ready.clear();
        notifyAll();
    }

    /** Whether the first frame since the cue is decoded. */
    synchronized boolean isPrimed() {
        return primed;
    }

    /** Shows the frame that is due, dropping those that are too late. */
    synchronized void present(double timeS) {
        scale = track.surface().zoom();
        Ready due = null;
        while (!ready.isEmpty()
                && (ready.element().frame().timeS() <= timeS
                        || ready.element().frame().number() == 0)
                && (due == null || due.frame().endS() + LATENESS_S < timeS)) {
            if (due != null) {
                spare.add(due.slot());
            }
            due = ready.remove();
        }
        if (wanted >= 0) {
            wanted = Math.max(wanted, reader.frameAt(timeS - LATENESS_S).number());
        }
        if (due != null) {
            if (showing != null) {
                spare.add(showing);
            }
            showing = due.slot();
            showing.showOn(track.surface());
            track.frameShown().accept(due.frame());
            notifyAll();
        }
    }

    private void decode() {
        // Native memory is freed here and now; a direct buffer would wait for the garbage collector.
        try (var scratch = new BytePointer(
                4L * Math.min(LARGEST_SIDE, firstFrame.width()) * Math.min(LARGEST_SIDE, firstFrame.height()))) {
            while (true) {
                Job job = nextJob();
                Frame frame = reader.seekFrame(job.number());
                if (job.playing()) {
                    offer(job, new Ready(frame, converted(scratch.asByteBuffer())));
                } else {
                    showInFull(frame);
                }
            }
        } catch (InterruptedException released) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized Job nextJob() throws InterruptedException {
        while (wanted < 0 || ready.size() >= FRAMES_AHEAD) {
            wait();
        }
        var job = new Job(order, wanted, playing);
        wanted = playing && wanted + 1 < reader.frameCount() ? wanted + 1 : -1;
        return job;
    }

    private FrameSlot converted(ByteBuffer scratch) {
        reader.fitWithin(onScreen(firstFrame.width()), onScreen(firstFrame.height()));
        FrameSlot slot = spareSlot().orElseGet(() -> new FrameSlot(reader, firstFrame));
        slot.fill(reader, scratch);
        return slot;
    }

    private int onScreen(int side) {
        return (int) Math.max(1, Math.min(LARGEST_SIDE, Math.round(side * scale)));
    }

    /** The slot that was put back last is left, as the screen may still be reading it. */
    private synchronized Optional<FrameSlot> spareSlot() {
        spare.removeIf(slot -> !slot.fits(reader));
        return spare.size() > 1 ? Optional.of(spare.remove()) : Optional.empty();
    }

    private synchronized void offer(Job job, Ready decoded) {
        if (job.order() == order) {
            ready.add(decoded);
            primed = true;
        } else {
            spare.add(decoded.slot());
        }
    }

    /** A frame that a later seek has overtaken is still shown, so that scrubbing moves the picture. */
    private void showInFull(Frame frame) {
        reader.fitWithin(firstFrame.width(), firstFrame.height());
        Raster full = Raster.of(reader.picture());
        track.recording().onScreen(() -> {
            if (!isPlaying()) {
                track.surface().show(full);
                track.frameShown().accept(frame);
            }
        });
    }

    private synchronized boolean isPlaying() {
        return playing;
    }
}
