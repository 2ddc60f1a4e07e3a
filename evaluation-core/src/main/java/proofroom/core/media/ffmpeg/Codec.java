package proofroom.core.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;

import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Limits;
import proofroom.core.model.Message;

/** An open FFmpeg decoder. */
final class Codec implements AutoCloseable {
    private final AVCodecContext context;

    private Codec(int id, @Nullable AVStream stream, int threads) {
        AVCodec codec = avcodec_find_decoder(id);
        if (codec == null) {
            throw new BrokenMediaException(Message.of(
                    "The file's codec (%s) is not supported.",
                    avcodec_get_name(id).getString()));
        }
        context = avcodec_alloc_context3(codec);
        if (stream != null) {
            avcodec_parameters_to_context(context, stream.codecpar());
            context.pkt_timebase(stream.time_base());
        }
        context.thread_count(threads).max_pixels(Limits.PIXELS).discard_damaged_percentage(0);
        int result = avcodec_open2(context, codec, (PointerPointer<?>) null);
        if (result < 0) {
            close();
            Ffmpeg.check(result, Message.of("its decoder can't start"));
        }
    }

    static Codec of(AVStream stream, int threads) {
        return new Codec(stream.codecpar().codec_id(), stream, threads);
    }

    /** For a format whose whole file is one packet. */
    static Codec of(int id) {
        return new Codec(id, null, 1);
    }

    /** Null says that no more packets follow. Returns FFmpeg's result. */
    int send(@Nullable AVPacket packet) {
        return avcodec_send_packet(context, packet);
    }

    /** Returns FFmpeg's result. */
    int receive(AVFrame frame) {
        return avcodec_receive_frame(context, frame);
    }

    void flush() {
        avcodec_flush_buffers(context);
    }

    @Override
    public void close() {
        avcodec_free_context(context);
    }
}
