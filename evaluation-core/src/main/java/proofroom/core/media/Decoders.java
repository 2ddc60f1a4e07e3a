package proofroom.core.media;

import proofroom.core.model.MediaRecord.Kind;

/** Which decoder reads which format. */
final class Decoders {
    private Decoders() {}

    static Decoder of(Format format, Content content) {
        return switch (format) {
            case PNG -> new PngDecoder(content);
            case JPEG -> new JpegDecoder(content);
            default -> throw new BrokenMediaException("This format can't be decoded yet.");
        };
    }

    static Kind kindOf(Format format, Content content) {
        return format.kind();
    }
}
