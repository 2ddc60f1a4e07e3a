package proofroom.core.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_descriptor_get_by_name;
import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_ICC_PROFILE;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_side_data;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVFrameSideData;
import proofroom.core.media.Format;
import proofroom.core.media.Limits;
import proofroom.core.media.Picture;
import proofroom.core.media.Size;
import proofroom.core.media.content.Content;
import proofroom.core.media.pixels.Orientation;
import proofroom.core.media.pixels.SrgbConversion;
import proofroom.core.model.Message;

/** Decodes single pictures with FFmpeg, as they are stored: neither turned nor cropped. */
public final class StillImages {
    private static final Message UNDECODABLE = Message.of("its picture can't be decoded");

    private StillImages() {}

    /** A file, or what a container wraps as one, in PNG, BMP, TIFF or WebP. It comes out in sRGB. */
    public static Picture decode(Format format, long length, Consumer<ByteBuffer> filler) {
        Limits.requireWhole(length);
        Ffmpeg.load();
        AVPacket packet = av_packet_alloc();
        try (Codec codec = Codec.of(avcodec_descriptor_get_by_name(format.id()).id())) {
            Ffmpeg.check(av_new_packet(packet, (int) length), Message.of("it can't be held in memory"));
            filler.accept(packet.data().capacity(length).asByteBuffer());
            return decode(codec, packet);
        } finally {
            av_packet_free(packet);
        }
    }

    public static Picture decode(Format format, Content content) {
        return decode(format, content.size(), buffer -> content.visit(0, content.size(), buffer::put));
    }

    static Picture decode(Codec codec, AVPacket packet) {
        AVFrame frame = av_frame_alloc();
        try (var converter = new FrameConverter(Orientation.UPRIGHT)) {
            Ffmpeg.check(codec.send(packet), UNDECODABLE);
            codec.send(null);
            Ffmpeg.check(codec.receive(frame), UNDECODABLE);
            Picture picture = converter.picture(frame, new Size(frame.width(), frame.height()));
            AVFrameSideData profile = av_frame_get_side_data(frame, AV_FRAME_DATA_ICC_PROFILE);
            if (profile != null && profile.size() > 0) {
                SrgbConversion.fromProfile(
                        picture.argb(), profile.data().capacity(profile.size()).asByteBuffer());
            }
            return picture;
        } finally {
            av_frame_free(frame);
        }
    }
}
