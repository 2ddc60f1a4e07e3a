package proofroom.core.media.content;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.Format;

/** Tells a format from a file's leading bytes. */
public final class Signatures {
    private static final Set<Integer> BMP_HEADER_SIZES = Set.of(12, 40, 52, 56, 64, 108, 124);
    private static final Set<String> OLD_QUICKTIME_BOXES = Set.of("moov", "mdat", "wide");

    private static final int[] MPEG1_KBPS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    private static final int[] MPEG2_KBPS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    private static final int[] MPEG1_RATES = {44_100, 48_000, 32_000};

    private Signatures() {}

    public static Optional<Format> of(Content content) {
        String head = content.text(0, 64);
        return Optional.ofNullable(head.startsWith("ID3") ? afterTags(content) : of(head))
                .or(() -> Optional.of(Format.MP3).filter(mp3 -> holdsMp3Frames(content.text(0, 8192))));
    }

    /** The format whose leading bytes stand at a position. */
    static @Nullable Format at(Content content, long position) {
        return of(content.text(position, 64));
    }

    private static @Nullable Format of(String head) {
        if (head.startsWith("\211PNG\r\n\032\n")) {
            return Format.PNG;
        }
        if (head.startsWith("\377\330\377")) {
            return Format.JPEG;
        }
        if (head.length() < 16) {
            return null;
        }
        if (head.startsWith("ftyp", 4)) {
            return byBrand(head);
        }
        if (OLD_QUICKTIME_BOXES.contains(head.substring(4, 8)) && head.charAt(0) < ' ') {
            return Format.MOV;
        }
        if (head.startsWith("BM") && BMP_HEADER_SIZES.contains((int) head.charAt(14)) && head.charAt(15) == 0) {
            return Format.BMP;
        }
        return switch (head.substring(0, 4)) {
            case "GIF8" -> Format.GIF;
            case "II*\0", "MM\0*" -> Format.TIFF;
            case "fLaC" -> Format.FLAC;
            case "OggS" -> head.contains("OpusHead") ? Format.OPUS : Format.OGG;
            case "\032E\337\243" -> head.contains("webm") ? Format.WEBM : Format.MKV;
            case "RIFF", "RIFX", "RF64", "BW64" ->
                switch (head.substring(8, 12)) {
                    case "WAVE" -> Format.WAV;
                    case "WEBP" -> Format.WEBP;
                    case "AVI " -> Format.AVI;
                    default -> null;
                };
            default -> byFrameHeader(head);
        };
    }

    private static Format byBrand(String head) {
        String brands = head.substring(8, Math.max(12, Math.min(head.length(), head.charAt(3))));
        if (brands.contains("avif") || brands.contains("avis")) {
            return Format.AVIF;
        }
        return switch (brands.substring(0, 4)) {
            case "heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1" -> Format.HEIC;
            case "M4A ", "M4B " -> Format.M4A;
            case "qt  " -> Format.MOV;
            default -> Format.MP4;
        };
    }

    /**
     * Bare MP3 and AAC have no signature but a frame's sync bits. FF FE is refused, since it also starts UTF-16 text.
     */
    private static @Nullable Format byFrameHeader(String head) {
        int second = head.charAt(1);
        if (head.charAt(0) != 0xFF) {
            return null;
        }
        if ((second & 0xF6) == 0xF0) {
            return Format.AAC;
        }
        int layer = second >> 1 & 3;
        boolean validRates = head.charAt(2) >> 4 != 15 && (head.charAt(2) >> 2 & 3) != 3;
        return second >= 0xE0 && (layer == 1 || layer == 2) && validRates ? Format.MP3 : null;
    }

    /** An MP3 that was cut from a stream starts in the middle of a frame. Three frames in a row are no accident. */
    private static boolean holdsMp3Frames(String head) {
        return IntStream.range(0, head.length())
                .anyMatch(at -> nextMp3Frame(head, nextMp3Frame(head, nextMp3Frame(head, at))) > 0);
    }

    /** Where the frame that starts here ends, or -1 if none does. */
    private static int nextMp3Frame(String head, int at) {
        if (at < 0 || at + 3 > head.length() || head.charAt(at) != 0xFF || (head.charAt(at + 1) & 0xE6) != 0xE2) {
            return -1;
        }
        int version = head.charAt(at + 1) >> 3 & 3;
        int rates = head.charAt(at + 2);
        int kbps = (version == 3 ? MPEG1_KBPS : MPEG2_KBPS)[rates >> 4];
        if (kbps == 0 || (rates >> 2 & 3) == 3) {
            return -1;
        }
        return at + (version == 0 ? 288_000 : 144_000) * kbps / MPEG1_RATES[rates >> 2 & 3] + (rates >> 1 & 1);
    }

    /** Taggers put ID3 before AAC and FLAC too. */
    private static Format afterTags(Content content) {
        Format format = at(content, tagsEnd(content));
        return format == Format.AAC || format == Format.FLAC ? format : Format.MP3;
    }

    /** Where the ID3 tags at the start of a file end. */
    static long tagsEnd(Content content) {
        long at = 0;
        while (content.text(at, 3).equals("ID3")) {
            at += 10 + content.text(at + 6, 4).chars().reduce(0, (size, digit) -> size << 7 | (digit & 0x7F));
        }
        return at;
    }
}
