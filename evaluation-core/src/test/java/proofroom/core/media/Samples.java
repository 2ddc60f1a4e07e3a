package proofroom.core.media;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.MediaRecord.Role;

/** Media for tests. The files under {@code media/} are FFmpeg's test pattern and a 440 Hz tone, one second long. */
public final class Samples {
    private Samples() {}

    /** One of the files under {@code media/} or {@code awkward/}. */
    public static byte[] bytes(String name) throws IOException {
        URL own = Samples.class.getResource("/media/" + name);
        try (InputStream in = (own == null ? Samples.class.getResource("/awkward/" + name) : own).openStream()) {
            return in.readAllBytes();
        }
    }

    public static MediaFile open(String name, Path folder) throws IOException {
        return open(bytes(name), folder);
    }

    public static MediaFile open(byte[] bytes, Path folder) throws IOException {
        Path file = Files.write(Files.createTempFile(folder, "sample", ""), bytes);
        return new MediaGate(folder, 0xFFFFFF).read(file, Role.OUTPUT);
    }

    /** An opaque picture, from the colour at each x and y. */
    public static Picture picture(int width, int height, IntBinaryOperator rgb) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> 0xFF000000 | rgb.applyAsInt(i % width, i / width));
        return new Picture(width, height, argb);
    }

    public static float[] tone(double hertz, double amplitude, double seconds, int sampleRate) {
        float[] samples = new float[(int) (seconds * sampleRate)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) (amplitude * Math.sin(2 * Math.PI * hertz * i / sampleRate));
        }
        return samples;
    }

    /** A PNG with one more chunk after its header. */
    static byte[] withChunk(byte[] png, String type, byte[] data) {
        int header = 33;
        byte[] whole = new byte[png.length + 12 + data.length];
        ByteBuffer.wrap(whole)
                .put(png, 0, header)
                .putInt(data.length)
                .put(type.getBytes(UTF_8))
                .put(data)
                .putInt(0)
                .put(png, header, png.length - header);
        return resealed(whole, header);
    }

    /** Puts right the checksum of the PNG chunk that starts here. */
    static byte[] resealed(byte[] png, int chunk) {
        int length = ByteBuffer.wrap(png).getInt(chunk);
        var crc = new CRC32();
        crc.update(png, chunk + 4, length + 4);
        ByteBuffer.wrap(png).putInt(chunk + 8 + length, (int) crc.getValue());
        return png;
    }
}
