package proofroom.core.media.content;

import java.util.OptionalLong;
import java.util.Set;
import proofroom.core.media.Format;

/** Finds files that are shorter than their own headers say. Decoders play what is there and say nothing. */
final class Truncation {
    private static final Set<String> ESSENTIAL_BOXES = Set.of("mdat", "moov", "moof", "meta");

    /** A writer that streams can't go back to fill in a length, and writes a placeholder at least this large. */
    static final long PLACEHOLDER = 0x7FF0_0000L;

    private Truncation() {}

    static void requireWhole(Format format, Content content) {
        long claimed =
                switch (format) {
                    case MP4, MOV, M4A, AVIF, HEIC ->
                        IsoBox.within(content, 0, content.size()).stream()
                                .filter(box -> ESSENTIAL_BOXES.contains(box.type()))
                                .mapToLong(IsoBox::end)
                                .max()
                                .orElse(0);
                    case WEBP, AVI -> riffEnd(content, 0);
                    case WAV ->
                        WavData.of(content).map(data -> data.end().orElse(0)).orElse(0L);
                    case WEBM, MKV -> matroskaEnd(content).orElse(0);
                    case OGG, OPUS -> oggEnd(content);
                    case MP3 -> mp3End(content);
                    default -> 0;
                };
        content.requireWithin(0, claimed);
    }

    static long riffEnd(Content content, long chunk) {
        long length = content.unsignedIntLittleEndian(chunk + 4);
        return length >= PLACEHOLDER ? content.size() : chunk + 8 + length;
    }

    /** Where the segment that follows the header ends. */
    static OptionalLong matroskaEnd(Content content) {
        return matroskaElementEnd(content, matroskaElementEnd(content, 0).orElse(content.size()));
    }

    /** Where an element with a four-byte id ends. A length of all ones means unknown, as live recorders leave it. */
    private static OptionalLong matroskaElementEnd(Content content, long element) {
        int first = content.byteAt(element + 4);
        int digits = Math.min(8, Integer.numberOfLeadingZeros(first) - 23);
        long length = first & (0xFF >> digits);
        for (int i = 1; i < digits; i++) {
            length = length << 8 | content.byteAt(element + 4 + i);
        }
        return length == (1L << (7 * digits)) - 1
                ? OptionalLong.empty()
                : OptionalLong.of(element + 4 + digits + length);
    }

    private static long oggEnd(Content content) {
        long page = 0;
        while (content.text(page, 4).equals("OggS")) {
            int segments = content.byteAt(page + 26);
            page += 27 + segments + content.text(page + 27, segments).chars().sum();
        }
        return page;
    }

    /**
     * Where the sound ends, by the byte count in a Xing header, which some encoders take to include the tags before it.
     */
    private static long mp3End(Content content) {
        long start = Signatures.tagsEnd(content);
        String frame = content.text(start, 64);
        int header = Math.max(frame.indexOf("Xing"), frame.indexOf("Info"));
        boolean counted = header >= 0 && (content.byteAt(start + header + 7) & 3) == 3;
        long bytes = counted ? content.unsignedInt(start + header + 12) : 0;
        return Math.max(start, bytes >= PLACEHOLDER ? 0 : bytes);
    }
}
