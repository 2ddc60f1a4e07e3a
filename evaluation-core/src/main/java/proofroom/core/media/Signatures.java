package proofroom.core.media;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells a format from a file's leading bytes. */
final class Signatures {
    private static final Set<Integer> BMP_HEADER_SIZES = Set.of(12, 40, 52, 56, 64, 108, 124);
    private static final Set<String> OLD_QUICKTIME_BOXES = Set.of("moov", "mdat", "wide");

    private Signatures() {}

    static Optional<Format> of(Content content) {
        String head = content.text(0, 64);
        return Optional.ofNullable(head.startsWith("ID3") ? afterTags(content) : of(head));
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

    /** Bare MP3 and AAC have no signature but a frame's sync bits. FF FE is left to UTF-16 text. */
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

    /** Taggers put ID3 before AAC and FLAC too. */
    private static Format afterTags(Content content) {
        long at = 0;
        while (at + 10 <= content.size() && content.text(at, 3).equals("ID3")) {
            at += 10 + content.text(at + 6, 4).chars().reduce(0, (size, digit) -> size << 7 | (digit & 0x7F));
        }
        Format format = of(content.text(at, 64));
        return format == Format.AAC || format == Format.FLAC ? format : Format.MP3;
    }
}
