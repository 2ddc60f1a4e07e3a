package proofroom.core.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLTP;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.Cancellation;
import proofroom.core.media.Picture;

/** Writes short H.264 MP4 files from pictures made by code, for examples, tests and benchmarks. */
public final class ClipWriter {
    /** Of the sound that a clip may be given, in mono. */
    public static final int SAMPLE_RATE = 48_000;

    private static final double BITS_PER_PIXEL = 0.3;

    private final AVFormatContext muxer = new AVFormatContext(null);
    private final AVPacket packet = av_packet_alloc();
    private final AVFrame frame = av_frame_alloc();
    private final List<AVCodecContext> encoders = new ArrayList<>();

    private ClipWriter() {}

    /** @param painter gives each frame by its number, opaque, and all of one even width and height */
    public static void write(Path file, int fps, int frames, IntFunction<Picture> painter) throws IOException {
        write(file, fps, frames, painter, new float[0]);
    }

    public static void write(Path file, int fps, int frames, IntFunction<Picture> painter, float[] sound)
            throws IOException {
        Ffmpeg.load();
        var writer = new ClipWriter();
        try {
            writer.encode(file, fps, frames, painter, sound);
        } finally {
            writer.free();
        }
    }

    private void encode(Path file, int fps, int frames, IntFunction<Picture> painter, float[] sound)
            throws IOException {
        Picture first = painter.apply(0);
        check(avformat_alloc_output_context2(muxer, null, "mp4", (String) null));
        AVCodecContext video = encoder("libopenh264")
                .width(first.width())
                .height(first.height())
                .pix_fmt(AV_PIX_FMT_YUV420P);
        video.colorspace(AVCOL_SPC_SMPTE170M).framerate(av_make_q(fps, 1)).gop_size(fps);
        start(video.bit_rate((long) (BITS_PER_PIXEL * first.width() * first.height() * fps)), fps);
        if (sound.length > 0) {
            AVCodecContext audio = encoder("aac").sample_rate(SAMPLE_RATE).sample_fmt(AV_SAMPLE_FMT_FLTP);
            av_channel_layout_default(audio.ch_layout(), 1);
            start(audio.bit_rate(96_000), SAMPLE_RATE);
        }
        var out = new AVIOContext(null);
        check(avio_open(out, "file:" + file.toAbsolutePath(), AVIO_FLAG_WRITE));
        check(avformat_write_header(muxer.pb(out), (PointerPointer<?>) null));
        for (int number = 0, sample = 0; number < frames; number++) {
            Cancellation.check();
            writePicture(number == 0 ? first : painter.apply(number), number);
            while (sample < Math.min(sound.length, (number + 1L) * SAMPLE_RATE / fps)) {
                sample += writeSound(sound, sample);
            }
        }
        for (int stream = 0; stream < encoders.size(); stream++) {
            send(stream, null);
        }
        check(av_write_trailer(muxer));
    }

    private AVCodecContext encoder(String name) {
        AVCodecContext encoder = avcodec_alloc_context3(avcodec_find_encoder_by_name(name));
        encoders.add(encoder);
        return encoder.flags(AV_CODEC_FLAG_GLOBAL_HEADER);
    }

    private void start(AVCodecContext encoder, int ticksPerSecond) throws IOException {
        check(avcodec_open2(encoder.time_base(av_make_q(1, ticksPerSecond)), null, (PointerPointer<?>) null));
        AVStream stream = avformat_new_stream(muxer, null).time_base(encoder.time_base());
        check(avcodec_parameters_from_context(stream.codecpar(), encoder));
    }

    private void writePicture(Picture picture, int number) throws IOException {
        PictureFilters.apply(picture, List.of("scale=flags=bilinear", "format=yuv420p"), frame);
        send(0, frame.pts(number));
    }

    /** Says how many samples it took. */
    private int writeSound(float[] sound, int from) throws IOException {
        int count = Math.min(encoders.get(1).frame_size(), sound.length - from);
        av_channel_layout_default(frame.ch_layout(), 1);
        check(av_frame_get_buffer(frame.nb_samples(count).format(AV_SAMPLE_FMT_FLTP), 0));
        new FloatPointer(frame.data(0)).put(sound, from, count);
        send(1, frame.pts(from));
        return count;
    }

    private void send(int stream, @Nullable AVFrame filled) throws IOException {
        AVCodecContext encoder = encoders.get(stream);
        check(avcodec_send_frame(encoder, filled));
        av_frame_unref(frame);
        while (avcodec_receive_packet(encoder, packet) >= 0) {
            // The video encoder gives no length, and the muxer would drop a last frame that has none.
            packet.duration(Math.max(1, packet.duration()));
            av_packet_rescale_ts(
                    packet, encoder.time_base(), muxer.streams(stream).time_base());
            check(av_interleaved_write_frame(muxer, packet.stream_index(stream)));
        }
    }

    private static void check(int result) throws IOException {
        if (result < 0) {
            throw new IOException("FFmpeg: " + Ffmpeg.describe(result));
        }
    }

    private void free() {
        encoders.forEach(encoder -> avcodec_free_context(encoder));
        av_frame_free(frame);
        av_packet_free(packet);
        if (!muxer.isNull()) {
            avio_close(muxer.pb());
            avformat_free_context(muxer);
        }
    }
}
