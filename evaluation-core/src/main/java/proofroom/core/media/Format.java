package proofroom.core.media;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord.Kind;

/** The formats that can be read. A file's comes from its leading bytes, never from its name. */
public enum Format {
    PNG(Kind.IMAGE, "image/png", "png", "apng"),
    JPEG(Kind.IMAGE, "image/jpeg", "jpg", "jpeg", "jpe", "jfif"),
    WEBP(Kind.IMAGE, "image/webp", "webp"),
    GIF(Kind.IMAGE, "image/gif", "gif"),
    BMP(Kind.IMAGE, "image/bmp", "bmp"),
    TIFF(Kind.IMAGE, "image/tiff", "tiff", "tif"),
    AVIF(Kind.IMAGE, "image/avif", "avif"),
    HEIC(Kind.IMAGE, "image/heic", "heic", "heif"),
    WAV(Kind.AUDIO, "audio/wav", "wav"),
    MP3(Kind.AUDIO, "audio/mpeg", "mp3"),
    FLAC(Kind.AUDIO, "audio/flac", "flac"),
    OGG(Kind.AUDIO, "audio/ogg", "ogg", "oga"),
    OPUS(Kind.AUDIO, "audio/opus", "opus"),
    M4A(Kind.AUDIO, "audio/mp4", "m4a"),
    AAC(Kind.AUDIO, "audio/aac", "aac"),
    MP4(Kind.VIDEO, "video/mp4", "mp4", "m4v"),
    MOV(Kind.VIDEO, "video/quicktime", "mov"),
    WEBM(Kind.VIDEO, "video/webm", "webm"),
    MKV(Kind.VIDEO, "video/x-matroska", "mkv", "mka"),
    AVI(Kind.VIDEO, "video/x-msvideo", "avi");

    private final Kind kind;
    private final String mediaType;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    Format(Kind kind, String mediaType, String... extensions) {
        this.kind = kind;
        this.mediaType = mediaType;
        this.extensions = List.of(extensions);
    }

    /** As the project file and JSON spell it, such as {@code jpeg}. */
    public String id() {
        return Json.name(this);
    }

    /** What it usually holds. A WebM with only sound is audio, which the file's record says. */
    public Kind kind() {
        return kind;
    }

    public String mediaType() {
        return mediaType;
    }

    /** The usual one, without its dot. */
    public String extension() {
        return extensions.get(0);
    }

    /** The format that a word such as {@code jpg} or {@code .PNG} stands for. */
    public static Optional<Format> named(String word) {
        String extension = word.substring(word.lastIndexOf('.') + 1).strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.extensions.contains(extension))
                .findFirst();
    }

    /** The format of a media type such as {@code image/png}. */
    public static Optional<Format> ofMediaType(String mediaType) {
        return Arrays.stream(values())
                .filter(format -> format.mediaType.equalsIgnoreCase(mediaType))
                .findFirst();
    }

    /** For choosing files in a folder, before any is read. */
    public static boolean hasMediaExtension(String fileName) {
        return fileName.contains(".") && named(fileName).isPresent();
    }
}
