package proofroom.core.evaluator.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import proofroom.core.media.Format;
import proofroom.core.media.Picture;
import proofroom.core.media.gate.MediaFile;

/** What model servers make of a PNG or JPEG. Their decoders take its samples for upright, 8-bit sRGB. */
final class PlainDecoding {
    private static final int PNG_DEPTH_AT = 24;
    private static final String JPEG_PROFILE = "ICC_PROFILE\0";
    /** Levels, of 255, by which the many profiles that spell out sRGB differ from it. */
    private static final int ROUNDING = 2;

    private PlainDecoding() {}

    /** Whether a model that was sent the file's own bytes would see another picture than people do. */
    static boolean misreads(MediaFile file) {
        if (!file.storedAsShown()) {
            return true;
        }
        if (file.format() != Format.PNG && file.format() != Format.JPEG) {
            return false;
        }
        // A tag's name is only a cheap reason to look. The pixels decide.
        String bytes = new String(file.bytes(), ISO_8859_1);
        if (file.format() == Format.JPEG) {
            // ImageIO follows a JPEG's profile unless its segments go by another name.
            return bytes.contains(JPEG_PROFILE) && differs(file, bytes.replace(JPEG_PROFILE, "NOT_PROFILE\0"));
        }
        boolean tagged = bytes.contains("iCCP") || bytes.contains("gAMA");
        return bytes.charAt(PNG_DEPTH_AT) == 16 || (tagged && differs(file, bytes));
    }

    private static boolean differs(MediaFile file, String untagged) {
        int[] shown = file.picture().argb();
        try {
            var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(untagged.getBytes(ISO_8859_1)));
            int[] plain = Picture.of(ImageIO.read(in)).argb();
            return IntStream.range(0, shown.length).anyMatch(i -> Picture.difference(shown[i], plain[i]) > ROUNDING);
        } catch (IOException e) {
            return true;
        }
    }
}
