package proofroom.core.media.decoders;

import java.nio.ByteBuffer;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Decoder;
import proofroom.core.media.Facts;
import proofroom.core.media.Format;
import proofroom.core.media.FrameSource;
import proofroom.core.media.Picture;
import proofroom.core.media.Size;
import proofroom.core.media.content.Content;
import proofroom.core.media.ffmpeg.StreamFrames;
import proofroom.core.model.Message;

/** GIF, still or animated. */
final class GifDecoder implements Decoder {
    private static final int IMAGE = ',';
    private static final int EXTENSION = '!';

    private final Content content;

    GifDecoder(Content content) {
        this.content = content;
    }

    @Override
    public Facts facts() {
        int images = 0;
        long at = 13L + paletteBytes(content.byteAt(10));
        for (int block = content.byteAt(at); block == IMAGE || block == EXTENSION; block = content.byteAt(at)) {
            images += block == IMAGE ? 1 : 0;
            at += block == IMAGE ? 11 + paletteBytes(content.byteAt(at + 9)) : 2;
            for (int length = -1; length != 0; at += 1 + length) {
                length = content.byteAt(at);
            }
        }
        if (images == 0) {
            throw BrokenMediaException.damaged(Message.of("it holds no picture"));
        }
        ByteBuffer screen = content.littleEndian(6, 4);
        return Facts.image(new Size(screen.getChar(), screen.getChar()), images > 1);
    }

    private static int paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 6 << (flags & 7);
    }

    @Override
    public Picture picture() {
        return firstFrame();
    }

    @Override
    public FrameSource frames() {
        return StreamFrames.open(content, Format.GIF);
    }
}
