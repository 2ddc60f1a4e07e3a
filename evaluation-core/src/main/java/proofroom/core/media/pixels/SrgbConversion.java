package proofroom.core.media.pixels;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import proofroom.core.media.Limits;
import proofroom.core.media.Picture;

/** Brings freshly decoded pixels into sRGB, in place. The bundled FFmpeg can't apply ICC profiles, so Java does. */
public final class SrgbConversion {
    private static final int[] TEST_COLOURS = {0x404040, 0xA0A0A0, 0xC84040, 0x40C840, 0x4040C8};
    private static final int STRIP = 1 << 16;

    private SrgbConversion() {}

    /** Converts from an ICC profile. One that is broken or not RGB is ignored, as browsers do. */
    public static void fromProfile(int[] argb, ByteBuffer icc) {
        if (icc.remaining() > Limits.METADATA_BYTES) {
            return;
        }
        byte[] bytes = new byte[icc.remaining()];
        icc.get(bytes);
        ColorConvertOp conversion;
        int[] converted = TEST_COLOURS.clone();
        try {
            ICC_Profile[] profiles = {ICC_Profile.getInstance(bytes), ICC_Profile.getInstance(ColorSpace.CS_sRGB)};
            conversion = new ColorConvertOp(profiles, null);
            convert(converted, conversion);
        } catch (IllegalArgumentException | CMMException e) {
            return;
        }
        // Most profiles are equivalent to sRGB, which the test colours show, and converting is slow.
        if (IntStream.range(0, converted.length).anyMatch(i -> Picture.difference(converted[i], TEST_COLOURS[i]) > 1)) {
            convert(argb, conversion);
        }
    }

    private static void convert(int[] argb, ColorConvertOp conversion) {
        for (int start = 0; start < argb.length; start += STRIP) {
            int count = Math.min(STRIP, argb.length - start);
            byte[] rgb = new byte[3 * count];
            for (int i = 0; i < rgb.length; i++) {
                rgb[i] = (byte) (argb[start + i / 3] >> (16 - 8 * (i % 3)));
            }
            WritableRaster strip = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, count, 1, 3, null);
            strip.setDataElements(0, 0, count, 1, rgb);
            conversion.filter(strip, strip.createCompatibleWritableRaster()).getDataElements(0, 0, count, 1, rgb);
            for (int i = 0; i < count; i++) {
                int colour = (rgb[3 * i] & 255) << 16 | (rgb[3 * i + 1] & 255) << 8 | (rgb[3 * i + 2] & 255);
                argb[start + i] = (argb[start + i] & 0xFF000000) | colour;
            }
        }
    }
}
