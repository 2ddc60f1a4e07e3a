package proofroom.core.evaluator.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import proofroom.core.media.Picture;

/** Files whose samples are all a quarter of the way to white, and whose headers say what that means. */
final class TaggedPictures {
    private static final int AFTER_PNG_HEADER = 33;
    private static final int AFTER_JFIF_HEADER = 20;
    private static final Picture GREY = new Picture(2, 2, new int[] {0xFF404040, 0xFF404040, 0xFF404040, 0xFF404040});

    private TaggedPictures() {}

    static byte[] sixteenBitPng() throws IOException {
        var image = new BufferedImage(2, 2, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setSamples(0, 0, 2, 2, 0, new int[] {0x4040, 0x4040, 0x4040, 0x4040});
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    static byte[] pngWithGamma(double gamma) {
        return png(
                "gAMA", ByteBuffer.allocate(4).putInt((int) (gamma * 100_000)).array());
    }

    static byte[] pngIn(int colourSpace) throws IOException {
        var data = new ByteArrayOutputStream();
        data.writeBytes("profile\0\0".getBytes(ISO_8859_1));
        try (var packed = new DeflaterOutputStream(data)) {
            packed.write(ICC_Profile.getInstance(colourSpace).getData());
        }
        return png("iCCP", data.toByteArray());
    }

    static byte[] jpegIn(int colourSpace) {
        byte[] profile = ICC_Profile.getInstance(colourSpace).getData();
        ByteBuffer segment = ByteBuffer.allocate(18 + profile.length)
                .putShort((short) 0xFFE2)
                .putShort((short) (16 + profile.length))
                .put("ICC_PROFILE\0\1\1".getBytes(ISO_8859_1))
                .put(profile);
        return inserted(GREY.jpeg(1), AFTER_JFIF_HEADER, segment);
    }

    private static byte[] png(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(ISO_8859_1))
                .put(data);
        var checksum = new CRC32();
        checksum.update(chunk.slice(4, 4 + data.length));
        return inserted(GREY.png(), AFTER_PNG_HEADER, chunk.putInt((int) checksum.getValue()));
    }

    private static byte[] inserted(byte[] file, int at, ByteBuffer piece) {
        return ByteBuffer.allocate(file.length + piece.capacity())
                .put(Arrays.copyOf(file, at))
                .put(piece.flip())
                .put(file, at, file.length - at)
                .array();
    }
}
