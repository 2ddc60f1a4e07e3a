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
        Picture stored = Stills.decode(Format.PNG, content);
        if (chunks.find("iCCP").isEmpty() && chunks.find("sRGB").isEmpty()) {
            chunks.find("gAMA")
                    .filter(gamma -> gamma.limit() == 4)
                    .ifPresent(gamma -> Colours.fromGamma(stored.argb(), gamma.getInt() / 100_000.0));
        }
        return orientation.apply(stored);
    }

    @Override
    public boolean storedAsShown() {
        return orientation.equals(Orientation.UPRIGHT);
    }

    @Override
    public Frames frames() {
        return StreamFrames.open(content, Format.PNG);
    }

    @Override
    public Map<String, String> texts() {
        return chunks.texts();
    }
}
