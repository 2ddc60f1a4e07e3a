package proofroom.core.media.decoders;

import proofroom.core.media.Decoder;
import proofroom.core.media.Format;
import proofroom.core.media.content.Content;
import proofroom.core.media.content.StatedLength;
import proofroom.core.media.ffmpeg.HeifDecoder;
import proofroom.core.media.ffmpeg.StreamDecoder;
import proofroom.core.model.MediaRecord.Kind;

/** Which decoder reads which format. */
public final class Decoders {
    private Decoders() {}

    public static Decoder of(Format format, Content content) {
        StatedLength.require(format, content);
        return switch (format) {
            case PNG -> new PngDecoder(content);
            case JPEG -> new JpegDecoder(content);
            case WEBP -> new WebpDecoder(content);
            case GIF -> new GifDecoder(content);
            case BMP, TIFF -> new BitmapDecoder(content, format);
            case AVIF, HEIC -> new HeifDecoder(content, format);
            case WAV, MP3, FLAC, OGG, OPUS, M4A, AAC, MP4, MOV, WEBM, MKV, AVI -> new StreamDecoder(content, format);
        };
    }

    /** Only containers that may hold either video or sound alone are looked into. */
    public static Kind kindOf(Format format, Content content) {
        boolean either = format.kind() == Kind.VIDEO || format == Format.M4A;
        return either ? new StreamDecoder(content, format).kind() : format.kind();
    }
}
