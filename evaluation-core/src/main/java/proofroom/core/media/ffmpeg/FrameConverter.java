package proofroom.core.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGRA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_ALPHA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_RGB;
import static org.bytedeco.ffmpeg.global.avutil.av_free;
import static org.bytedeco.ffmpeg.global.avutil.av_malloc;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BICUBIC;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Picture;
import proofroom.core.media.Size;
import proofroom.core.model.Message;

/** Turns decoded frames into BGRA, by their own colour matrix and range. */
final class FrameConverter implements AutoCloseable {
    /** FFmpeg's vector code writes whole runs of this many pixels, even past the end of a row. */
    private static final int RUN = 16;

    private static final int ONE = 1 << 16;

    private @Nullable SwsContext context;
    private List<Integer> setUpFor = List.of();

    static boolean hasAlpha(AVFrame frame) {
        return (av_pix_fmt_desc_get(frame.format()).flags() & AV_PIX_FMT_FLAG_ALPHA) != 0;
    }

    /** At the best quality, for checks and judges. */
    Picture picture(AVFrame frame, Size size) {
        return picture(frame, size, SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT);
    }

    /** For playback of frames that need more work. */
    Picture quickPicture(AVFrame frame, Size size) {
        return picture(frame, size, SWS_BILINEAR);
    }

    private Picture picture(AVFrame frame, Size size, int flags) {
        int[] argb = new int[size.width() * size.height()];
        convertPadded(frame, size, flags, IntBuffer.wrap(argb));
        return new Picture(size.width(), size.height(), argb);
    }

    /** At the best speed, for playback. */
    void copy(AVFrame frame, Size size, ByteBuffer bgra) {
        ByteBuffer whole = bgra.duplicate().clear().order(ByteOrder.LITTLE_ENDIAN);
        if (size.width() % RUN == 0 && new BytePointer(whole).address() % RUN == 0) {
            convert(frame, size, SWS_BILINEAR, new BytePointer(whole), 4 * size.width());
        } else {
            convertPadded(frame, size, SWS_BILINEAR, whole.asIntBuffer());
        }
    }

    private void convertPadded(AVFrame frame, Size size, int flags, IntBuffer out) {
        int stride = (size.width() / RUN + 1) * RUN;
        long bytes = 4L * stride * (size.height() + 1);
        Pointer memory = av_malloc(bytes);
        if (memory == null) {
            throw new BrokenMediaException(Message.of("The picture is too large to hold in memory."));
        }
        try {
            BytePointer padded = new BytePointer(memory).capacity(bytes);
            convert(frame, size, flags, padded, 4 * stride);
            IntBuffer rows =
                    padded.asByteBuffer().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
            for (int y = 0; y < size.height(); y++) {
                out.put(y * size.width(), rows, y * stride, size.width());
            }
        } finally {
            av_free(memory);
        }
    }

    private void convert(AVFrame frame, Size size, int flags, BytePointer out, int strideBytes) {
        try (var planes = new PointerPointer<>(out, null, null, null);
                var strides = new IntPointer(strideBytes, 0, 0, 0)) {
            int rows = sws_scale(
                    setUp(frame, size, flags), frame.data(), frame.linesize(), 0, frame.height(), planes, strides);
            Ffmpeg.check(rows, Message.of("its pixels can't be converted"));
        }
    }

    private SwsContext setUp(AVFrame frame, Size size, int flags) {
        List<Integer> wanted = List.of(
                frame.width(),
                frame.height(),
                frame.format(),
                frame.colorspace(),
                frame.color_range(),
                size.width(),
                size.height(),
                flags);
        if (context != null && wanted.equals(setUpFor)) {
            return context;
        }
        close();
        SwsContext created = sws_getContext(
                frame.width(),
                frame.height(),
                frame.format(),
                size.width(),
                size.height(),
                AV_PIX_FMT_BGRA,
                flags,
                null,
                null,
                (DoublePointer) null);
        if (created == null) {
            throw new BrokenMediaException(Message.of("The file's pixel format is not supported."));
        }
        AVPixFmtDescriptor layout = av_pix_fmt_desc_get(frame.format());
        if ((layout.flags() & AV_PIX_FMT_FLAG_RGB) == 0 && layout.nb_components() >= 3) {
            IntPointer matrix = sws_getCoefficients(frame.colorspace());
            int fullRange = frame.color_range() == AVCOL_RANGE_JPEG ? 1 : 0;
            sws_setColorspaceDetails(created, matrix, fullRange, matrix, 1, 0, ONE, ONE);
        }
        context = created;
        setUpFor = wanted;
        return created;
    }

    @Override
    public void close() {
        sws_freeContext(context);
        context = null;
    }
}
