package proofroom.packaging.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Distinct PNGs of 1024×1024 and about 1.4 MB, filtered and compressed as image generators save them. Compressing
 * thousands would take minutes, so each band of rows is compressed once in two versions, and a picture's number says
 * which versions it is made of.
 */
final class LargePngs {
    static final int SIDE = 1024;
    private static final int BANDS = 16;
    private static final int ROWS = SIDE / BANDS;
    private static final int ROW_BYTES = 3 * SIDE;
    private static final int CHUNK_BYTES = 65_536;
    private static final double GRAIN = 1.35;
    private static final int SUB_FILTER = 1;
    private static final int PAETH_FILTER = 4;

    @SuppressWarnings("ArrayRecordComponent") // Bands are never compared.
    private record Band(byte[] filtered, byte[] compressed) {}

    private final List<Band> bands =
            IntStream.range(0, 2 * BANDS).parallel().mapToObj(LargePngs::band).toList();

    byte[] png(int number) {
        var data = new ByteArrayOutputStream();
        var checksum = new Adler32();
        data.writeBytes(new byte[] {0x78, (byte) 0x9C});
        for (int place = 0; place < BANDS; place++) {
            Band band = bands.get(2 * place + (number >> place & 1));
            data.writeBytes(band.compressed());
            checksum.update(band.filtered());
        }
        // An empty last block ends the stream.
        data.writeBytes(ByteBuffer.allocate(6)
                .put((byte) 3)
                .put((byte) 0)
                .putInt((int) checksum.getValue())
                .array());

        var png = new ByteArrayOutputStream();
        png.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(SIDE)
                        .putInt(SIDE)
                        .put((byte) 8)
                        .put((byte) 2)
                        .array());
        byte[] all = data.toByteArray();
        for (int at = 0; at < all.length; at += CHUNK_BYTES) {
            chunk(png, "IDAT", Arrays.copyOfRange(all, at, Math.min(all.length, at + CHUNK_BYTES)));
        }
        chunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private static Band band(int index) {
        Random grain = new Random(index);
        ByteBuffer filtered = ByteBuffer.allocate(ROWS * (1 + ROW_BYTES));
        // A band starts with a filter that does not look at the row above. Rows begin with a pixel of zeros.
        int[] above = new int[3 + ROW_BYTES];
        for (int y = 0; y < ROWS; y++) {
            int[] row = new int[above.length];
            filtered.put((byte) (y == 0 ? SUB_FILTER : PAETH_FILTER));
            for (int i = 3; i < row.length; i++) {
                double wave = Math.sin(i / 400.0 + i % 3) * Math.cos((index * ROWS / 2.0 + y) / 170);
                row[i] = (int) (128 + 100 * wave + GRAIN * grain.nextGaussian());
                filtered.put((byte) (row[i] - paeth(row[i - 3], above[i], above[i - 3])));
            }
            above = row;
        }
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        deflater.setInput(filtered.array());
        byte[] compressed = new byte[2 * filtered.capacity()];
        int length = deflater.deflate(compressed, 0, compressed.length, Deflater.FULL_FLUSH);
        deflater.end();
        return new Band(filtered.array(), Arrays.copyOf(compressed, length));
    }

    private static int paeth(int left, int above, int corner) {
        int guess = left + above - corner;
        int nearer = Math.abs(guess - left) <= Math.abs(guess - above) ? left : above;
        return Math.abs(guess - nearer) <= Math.abs(guess - corner) ? nearer : corner;
    }

    private static void chunk(ByteArrayOutputStream png, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(UTF_8))
                .put(data);
        var crc = new CRC32();
        crc.update(chunk.array(), 4, 4 + data.length);
        png.writeBytes(chunk.putInt((int) crc.getValue()).array());
    }
}
