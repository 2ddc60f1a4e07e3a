package proofroom.core.media;

/** BMP, and the first page of a TIFF. Their headers come in many forms, so their facts are found by decoding. */
final class BitmapDecoder implements Decoder {
    private final Picture picture;

    BitmapDecoder(Content content, Format format) {
        if (format == Format.TIFF) {
            picture = Orientation.ofExif(content.slice(0, content.size())).apply(Stills.decode(format, content));
        } else {
            picture = Stills.decode(format, content);
        }
    }

    @Override
    public Facts facts() {
        return Facts.image(picture.width(), picture.height(), false);
    }

    @Override
    public Picture picture() {
        return picture;
    }
}
