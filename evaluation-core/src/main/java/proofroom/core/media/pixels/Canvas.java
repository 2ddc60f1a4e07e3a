package proofroom.core.media.pixels;

import java.util.Arrays;
import proofroom.core.media.Limits;
import proofroom.core.media.Picture;
import proofroom.core.media.Size;

/** A picture being put together from parts. Whatever falls outside it is dropped. */
public final class Canvas {
    private final Size size;
    private final int[] argb;

    public Canvas(Size size) {
        Limits.requireSize(size.width(), size.height());
        this.size = size;
        this.argb = new int[size.width() * size.height()];
    }

    /** @param blend whether what is already there shows through the part's transparency */
    public void draw(Picture part, int left, int top, boolean blend) {
        int[] from = part.argb();
        for (int y = Math.max(0, top); y < Math.min(size.height(), (long) top + part.height()); y++) {
            for (int x = Math.max(0, left); x < Math.min(size.width(), (long) left + part.width()); x++) {
                int pixel = from[(y - top) * part.width() + x - left];
                int at = y * size.width() + x;
                argb[at] = blend ? Picture.over(pixel, argb[at]) : pixel;
            }
        }
    }

    public void clear(int left, int top, Size area) {
        for (int y = top; y < top + area.height(); y++) {
            Arrays.fill(argb, y * size.width() + left, y * size.width() + left + area.width(), 0);
        }
    }

    public Picture snapshot() {
        return new Picture(size.width(), size.height(), argb.clone());
    }
}
