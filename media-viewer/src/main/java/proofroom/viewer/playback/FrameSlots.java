package proofroom.viewer.playback;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A pool of frame buffers, kept from clip to clip: new ones, with their textures, would be tens of megabytes of garbage
 * for each item. Safe for any thread.
 */
final class FrameSlots {
    private static final int MOST = 16;

    private final Deque<FrameSlot> spare = new ArrayDeque<>();

    /** The slot that was put back last is left, as the screen may still be reading it. */
    FrameSlot take(int width, int height) {
        synchronized (this) {
            for (FrameSlot slot : spare) {
                if (slot.fits(width, height) && !slot.equals(spare.getLast())) {
                    spare.remove(slot);
                    return slot;
                }
            }
        }
        return new FrameSlot(width, height);
    }

    synchronized void putBack(FrameSlot slot) {
        spare.add(slot);
        if (spare.size() > MOST) {
            spare.remove();
        }
    }
}
