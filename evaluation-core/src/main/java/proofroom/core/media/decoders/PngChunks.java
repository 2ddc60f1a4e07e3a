package proofroom.core.media.decoders;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Limits;
import proofroom.core.media.Size;
import proofroom.core.media.content.Content;
import proofroom.core.model.Message;

/** A PNG's chunks, with their order and checksums verified: decoders let wrong ones pass. */
final class PngChunks {
    private static final int SIGNATURE = 8;
    private static final Map<Integer, Set<Integer>> DEPTHS_BY_COLOUR_TYPE = Map.of(
            0, Set.of(1, 2, 4, 8, 16), 2, Set.of(8, 16), 3, Set.of(1, 2, 4, 8), 4, Set.of(8, 16), 6, Set.of(8, 16));

    private final Content content;
    /** All but the picture's data. */
    private final List<Chunk> chunks = new ArrayList<>();

    private record Chunk(String type, long start, long length) {}

    PngChunks(Content content) {
        this.content = content;
        boolean hasData = false;
        String type = "";
        for (long at = SIGNATURE; !type.equals("IEND"); ) {
            long length = content.unsignedInt(at);
            type = content.text(at + 4, 4);
            var crc = new CRC32();
            content.visit(at + 4, length + 4, crc::update);
            if ((int) crc.getValue() != content.slice(at + 8 + length, 4).getInt()) {
                throw BrokenMediaException.damaged(
                        Message.of("the checksum of its %s chunk is wrong", type.replaceAll("[^A-Za-z]", "?")));
            }
            if (type.equals("IDAT")) {
                hasData = true;
            } else if (at == SIGNATURE || !type.equals("fdAT")) {
                chunks.add(new Chunk(type, at + 8, length));
            }
            at += length + 12;
        }
        requireHeader();
        if (!hasData) {
            throw BrokenMediaException.damaged(Message.of("it has no IDAT chunk, which holds the picture"));
        }
    }

    private void requireHeader() {
        if (!chunks.get(0).equals(new Chunk("IHDR", SIGNATURE + 8, 13))) {
            throw BrokenMediaException.damaged(Message.of("it does not start with an IHDR chunk"));
        }
        ByteBuffer header = data(chunks.get(0));
        int depth = header.get(8);
        int colourType = header.get(9);
        if (!DEPTHS_BY_COLOUR_TYPE.getOrDefault(colourType, Set.of()).contains(depth)) {
            throw BrokenMediaException.damaged(Message.of("PNG has no colour type %s with %s bits", colourType, depth));
        }
        if (colourType == 3 && find("PLTE").isEmpty()) {
            throw BrokenMediaException.damaged(Message.of("it has no PLTE chunk, which holds its colours"));
        }
    }

    Size storedSize() {
        ByteBuffer header = data(chunks.get(0));
        return new Size(header.getInt(), header.getInt());
    }

    /** The data of the first chunk of a type. */
    Optional<ByteBuffer> find(String type) {
        for (Chunk chunk : chunks) {
            if (chunk.type().equals(type)) {
                return Optional.of(data(chunk));
            }
        }
        return Optional.empty();
    }

    /** The text chunks by keyword. One that can't be read, or that goes over the limit, is left out. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        int room = Limits.METADATA_BYTES;
        for (Chunk chunk : chunks) {
            if (chunk.type().endsWith("Xt") && chunk.length() <= room) {
                String[] parts =
                        content.text(chunk.start(), (int) chunk.length()).split("\0", 2);
                Optional<byte[]> text = parts.length == 2 ? text(chunk.type(), parts[1], room) : Optional.empty();
                text.ifPresent(bytes -> texts.putIfAbsent(parts[0], decode(bytes)));
                room -= text.map(bytes -> bytes.length).orElse(room / 2);
            }
        }
        return texts;
    }

    private static Optional<byte[]> text(String type, String body, int room) {
        if (type.equals("tEXt")) {
            return Optional.of(latin1(body));
        }
        if (type.equals("zTXt") && !body.isEmpty()) {
            return inflate(body.substring(1), room);
        }
        // An iTXt has a compression flag and method, a language, a translated keyword and then its text.
        String[] rest = body.substring(Math.min(2, body.length())).split("\0", 3);
        if (!type.equals("iTXt") || rest.length < 3) {
            return Optional.empty();
        }
        return body.charAt(0) == 0 ? Optional.of(latin1(rest[2])) : inflate(rest[2], room);
    }

    private static Optional<byte[]> inflate(String packed, int room) {
        try (var in = new InflaterInputStream(new ByteArrayInputStream(latin1(packed)))) {
            return Optional.of(in.readNBytes(room + 1)).filter(bytes -> bytes.length <= room);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The standard says Latin-1 for tEXt, but generators write UTF-8 there too. */
    private static String decode(byte[] bytes) {
        String utf8 = new String(bytes, UTF_8);
        return Arrays.equals(utf8.getBytes(UTF_8), bytes) ? utf8 : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] latin1(String bytes) {
        return bytes.getBytes(StandardCharsets.ISO_8859_1);
    }

    private ByteBuffer data(Chunk chunk) {
        return content.slice(chunk.start(), chunk.length());
    }
}
