package proofroom.core.media.content;

import java.util.List;
import java.util.regex.Pattern;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Format;
import proofroom.core.model.Message;

/**
 * Finds sound and video that lie beyond the end that a file's own header states, as when a system joins its pieces byte
 * by byte. Decoders stop at that end, or play the next header as a click, and say nothing.
 */
final class TrailingData {
    private static final Pattern CHUNK_NAME = Pattern.compile("[A-Za-z_][\\w ]{3}");
    private static final Pattern TAG = Pattern.compile("\0?(ID3|TAG|APETAGEX)");

    /** Less than this after a WAV's sound is padding or a stray line break, and too short to be missed. */
    private static final int HARMLESS_BYTES = 64;

    private static final int PIECE = 64 << 10;

    private TrailingData() {}

    /** For a file that is known not to be cut short. MP3, AAC, FLAC and Ogg play through their joins. */
    static void requireNone(Format format, Content content) {
        switch (format) {
            case WAV -> WavData.of(content).ifPresent(data -> requireNoneAfter(data, content));
            case MP4, MOV, M4A -> requireOneMovie(content);
            case AVI -> requireNoSecondFile(content, Truncation.riffEnd(content, 0));
            // One that was recorded live states no end, so all of it after its first byte is searched.
            case WEBM, MKV ->
                requireNoSecondFile(content, Truncation.matroskaEnd(content).orElse(1));
            default -> {}
        }
    }

    private static void requireNoneAfter(WavData data, Content content) {
        requireNoSecondFile(content, data.end().orElse(data.start()));
        long end = afterChunks(content, data.end().orElse(content.size()));
        if (content.size() - end >= HARMLESS_BYTES
                && !TAG.matcher(content.text(end, 9)).lookingAt()
                && !isZerosFrom(content, end)) {
            throw new BrokenMediaException(Message.of(
                    "The file holds more than its header says: %s, which players leave out. Write the header once the sound's length is known.",
                    describe(content, end)));
        }
    }

    /** Skips the chunks, such as tags and cue points, that may follow the sound. Not every writer pads odd lengths. */
    private static long afterChunks(Content content, long from) {
        long end = from;
        while (end + 8 < content.size()) {
            long chunk = isChunk(content, end) ? end : end + 1;
            if (!isChunk(content, chunk)) {
                break;
            }
            end = WavData.chunkEnd(content, chunk);
        }
        return end;
    }

    private static boolean isChunk(Content content, long at) {
        return CHUNK_NAME.matcher(content.text(at, 4)).matches() && WavData.chunkEnd(content, at) <= content.size();
    }

    private static boolean isZerosFrom(Content content, long from) {
        for (long at = from; at < content.size(); at += PIECE) {
            if (content.text(at, PIECE).chars().anyMatch(value -> value != 0)) {
                return false;
            }
        }
        return true;
    }

    private static void requireOneMovie(Content content) {
        List<IsoBox> boxes = IsoBox.within(content, 0, content.size());
        List<IsoBox> starts =
                boxes.stream().filter(box -> box.type().equals("ftyp")).toList();
        if (starts.size() > 1
                && boxes.stream().filter(box -> box.type().equals("moov")).count() > 1) {
            throw joined(content, starts.get(1).start() - 8);
        }
    }

    /** Looks from a position onwards for the leading bytes of another file of the same format. */
    private static void requireNoSecondFile(Content content, long from) {
        String magic = content.text(0, 4);
        Format format = Signatures.at(content, 0);
        for (long at = from; at < content.size(); at += PIECE) {
            String piece = content.text(at, PIECE + magic.length());
            for (int found = piece.indexOf(magic); found >= 0; found = piece.indexOf(magic, found + 1)) {
                if (Signatures.at(content, at + found) == format) {
                    throw joined(content, at + found);
                }
            }
        }
    }

    private static BrokenMediaException joined(Content content, long second) {
        return new BrokenMediaException(Message.of(
                "The file is several files joined end to end: %s, with a header of their own. Join the decoded pieces, and write them under one header.",
                describe(content, second)));
    }

    private static Message describe(Content content, long from) {
        return Message.of("%s bytes of trailing data start at byte %s", content.size() - from, from);
    }
}
