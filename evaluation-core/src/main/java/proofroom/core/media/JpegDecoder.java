package proofroom.core.media;

import java.nio.ByteBuffer;

/** JPEG. TwelveMonkeys decodes it, since it follows colour profiles and knows the ways of writing CMYK. */
final class JpegDecoder implements Decoder {
    private static final int START_OF_SCAN = 0xDA;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int EXIF_SEGMENT = 0xE1;

    private final Content content;
    private Orientation orientation = Orientation.UPRIGHT;
    private Size stored = new Size(0, 0);
    private boolean cmyk;

    JpegDecoder(Content content) {
        this.content = content;
        long at = 2;
        for (int marker = 0; marker != START_OF_SCAN; ) {
            // Some writers leave stray bytes between segments.
            while (content.byteAt(at) != 0xFF || content.byteAt(at + 1) == 0xFF || content.byteAt(at + 1) == 0) {
                at++;
            }
            marker = content.byteAt(at + 1);
            int length = Math.max(2, content.slice(at + 2, 2).getChar());
            if (marker == EXIF_SEGMENT && content.text(at + 4, 5).equals("Exif\0")) {
                orientation = Orientation.ofExif(content.slice(at + 4, length - 2));
            } else if (startsFrame(marker)) {
                ByteBuffer frame = content.slice(at + 5, 4);
                stored = new Size(frame.getChar(2), frame.getChar(0));
                cmyk = content.byteAt(at + 9) == 4;
            }
            at += 2 + length;
        }
        requireEnd(at);
    }

    private static boolean startsFrame(int marker) {
        return marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    }

    /** The end marker is usually last, but phones append a video or a depth map after it. */
    private void requireEnd(long scan) {
        for (long at = content.size() - 2; at >= scan; at--) {
            if (content.byteAt(at) == 0xFF && content.byteAt(at + 1) == END_OF_IMAGE) {
                return;
            }
        }
        throw BrokenMediaException.cutShort();
    }

    @Override
    public Facts facts() {
        Size size = orientation.apply(stored);
        return Facts.image(size.width(), size.height(), false);
    }

    @Override
    public boolean storedAsShown() {
        return orientation.equals(Orientation.UPRIGHT) && !cmyk;
    }

    @Override
    public Picture picture() {
        return orientation.apply(
                JavaImages.decodeJpeg(content.slice(0, content.size()).array()));
    }
}
