package proofroom.packaging.dist;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** The window's icon as each platform wants it. Windows and macOS both take a 256-pixel PNG behind a short header. */
final class Icons {
    private Icons() {}

    static Path write(Path folder, String extension) throws IOException {
        try (InputStream in = requireNonNull(Icons.class.getResourceAsStream("/proofroom/app/shell/icon.png"))) {
            byte[] png = in.readAllBytes();
            return Files.write(
                    folder.resolve("proofroom." + extension),
                    switch (extension) {
                        case "ico" -> ico(png);
                        case "icns" -> icns(png);
                        default -> png;
                    });
        }
    }

    private static byte[] ico(byte[] png) {
        int header = 22;
        ByteBuffer file = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
        // An icon with one picture, whose size of 256 is written as 0, in one plane of 32 bits.
        file.putShort((short) 0).putShort((short) 1).putShort((short) 1);
        file.putInt(0).putShort((short) 1).putShort((short) 32);
        return file.putInt(png.length).putInt(header).put(png).array();
    }

    private static byte[] icns(byte[] png) {
        ByteBuffer file = ByteBuffer.allocate(16 + png.length);
        file.put("icns".getBytes(US_ASCII)).putInt(file.capacity());
        return file.put("ic08".getBytes(US_ASCII))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}
