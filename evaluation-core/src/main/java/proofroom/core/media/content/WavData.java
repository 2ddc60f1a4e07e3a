package proofroom.core.media.content;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * Where a WAV file's sound lies, by its header.
 *
 * @param end empty where the file was streamed, and its sound runs to the end of the file
 */
record WavData(long start, OptionalLong end) {
    /** Lengths that streaming writers make up are whole multiples of these, give or take a header. */
    private static final long[] ROUND_LENGTHS = {500_000_000, 1L << 30};

    private static final int LONGEST_HEADER = 256;

    /** Empty where there is no data chunk. */
    static Optional<WavData> of(Content content) {
        long chunk = 12;
        while (chunk + 8 <= content.size() && !content.text(chunk, 4).equals("data")) {
            long end = chunkEnd(content, chunk);
            chunk = end + (end & 1);
        }
        long start = chunk + 8;
        if (start > content.size()) {
            return Optional.empty();
        }
        // RF64 keeps a 64-bit length in a chunk of its own.
        long length = content.text(12, 4).equals("ds64")
                ? content.littleEndian(28, 8).getLong()
                : chunkEnd(content, chunk) - start;
        boolean streamed = length <= 0 || (length > content.size() - start && isPlaceholder(length));
        return Optional.of(new WavData(start, streamed ? OptionalLong.empty() : OptionalLong.of(start + length)));
    }

    /** By the length that the chunk states, which may lead beyond the file. */
    static long chunkEnd(Content content, long chunk) {
        boolean bigEndian = content.text(0, 4).equals("RIFX");
        return chunk + 8 + (bigEndian ? content.unsignedInt(chunk + 4) : content.unsignedIntLittleEndian(chunk + 4));
    }

    private static boolean isPlaceholder(long length) {
        for (long round : ROUND_LENGTHS) {
            if (length > round / 2 && Math.abs(Math.IEEEremainder((double) length, (double) round)) <= LONGEST_HEADER) {
                return true;
            }
        }
        return length >= Truncation.PLACEHOLDER;
    }
}
