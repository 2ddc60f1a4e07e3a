package proofroom.core.media;

import java.util.Map;

/** PNG, still or animated. Its facts need no FFmpeg. */
final class PngDecoder implements Decoder {
    private final Content content;
    private final PngChunks chunks;
    private final Orientation orientation;

    PngDecoder(Content content) {
        this.content = content;
        this.chunks = new PngChunks(content);
        this.orientation = chunks.find("eXIf").map(Orientation::ofExif).orElse(Orientation.UPRIGHT);
    }

    @Override
    public Facts facts() {
        Size size = orientation.apply(chunks.storedSize());
        boolean animated = chunks.find("acTL")
                .filter(control -> control.limit() == 8 && control.getInt(0) > 1)
                .isPresent();
        return Facts.image(size.width(), size.height(), animated);
    }

    @Override
    public Picture picture() {
        return orientation.apply(
                JavaImages.decode(content.slice(0, content.size()).array(), Format.PNG));
    }

    @Override
    public Frames frames() {
        throw new BrokenMediaException("Animated PNG can't be played yet.");
    }

    @Override
    public Map<String, String> texts() {
        return chunks.texts();
    }
}
