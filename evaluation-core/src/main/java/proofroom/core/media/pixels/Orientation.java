package proofroom.core.media.pixels;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import proofroom.core.media.Size;

/** One of the eight ways to turn and mirror a stored picture upright: mirror it as told, then swap its axes. */
public record Orientation(boolean mirrorX, boolean mirrorY, boolean swap) {
    public static final Orientation UPRIGHT = new Orientation(false, false, false);

    private static final int EXIF_TAG = 0x0112;

    /** From EXIF data, which starts as a TIFF file does. Viewers ignore EXIF that is broken, and so does this. */
    public static Orientation ofExif(ByteBuffer exif) {
        try {
            int start = exif.get(0) == 'E' ? "Exif\0\0".length() : 0;
            ByteBuffer tiff = exif.slice(start, exif.limit() - start);
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getShort(directory); i++) {
                int entry = directory + 2 + 12 * i;
                if (tiff.getShort(entry) == EXIF_TAG) {
                    return ofExif(tiff.getShort(entry + 2) == 4 ? tiff.getInt(entry + 8) : tiff.getShort(entry + 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException e) {
            return UPRIGHT;
        }
    }

    private static Orientation ofExif(int code) {
        return new Orientation(
                code == 2 || code == 3 || code == 7 || code == 8,
                code == 3 || code == 4 || code == 6 || code == 7,
                code >= 5 && code <= 8);
    }

    /** From a display matrix, which takes (x, y) to (ax + cy, bx + dy), to the nearest quarter turn. */
    public static Orientation ofMatrix(long a, long b, long c, long d) {
        return Math.abs(b) > Math.abs(a) ? new Orientation(b < 0, c < 0, true) : new Orientation(a < 0, d < 0, false);
    }

    public Size apply(Size size) {
        return swap ? new Size(/* width= */ size.height(), /* height= */ size.width()) : size;
    }
}
