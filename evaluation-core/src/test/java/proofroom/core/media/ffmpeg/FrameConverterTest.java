package proofroom.core.media.ffmpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_RESERVED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RESERVED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_YCGCO;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_RESERVED;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVA444P;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;

import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.media.Picture;
import proofroom.core.media.Size;
import proofroom.core.media.pixels.Orientation;

class FrameConverterTest {
    private static final Size ONE_PIXEL = new Size(1, 1);

    /** Y, U, V and alpha of a half-transparent pixel that is pure red by Rec. 601. */
    private static final int[] RED = {81, 90, 240, 128};

    private AVFrame frame;
    private FrameConverter converter;

    @BeforeEach
    void makeFrame() {
        Ffmpeg.load();
        converter = new FrameConverter(Orientation.UPRIGHT);
        frame = av_frame_alloc().width(1).height(1).format(AV_PIX_FMT_YUVA444P);
        av_frame_get_buffer(frame, 0);
        for (int plane = 0; plane < RED.length; plane++) {
            frame.data(plane).put((byte) RED[plane]);
        }
    }

    @AfterEach
    void free() {
        converter.close();
        av_frame_free(frame);
    }

    @Test
    void eachFrameIsConvertedByItsOwnMatrix() {
        frame.colorspace(AVCOL_SPC_SMPTE170M);
        assertNear(converter.picture(frame, ONE_PIXEL).argb(), 0x80FF0000);

        frame.colorspace(AVCOL_SPC_BT709);
        assertNear(converter.picture(frame, ONE_PIXEL).argb(), 0x80FF1800);
    }

    @ParameterizedTest
    @ValueSource(ints = {AVCOL_SPC_UNSPECIFIED, AVCOL_SPC_RESERVED, AVCOL_SPC_YCGCO})
    void tagsThatTheFilterRefusesAreNoDamage(int matrix) {
        frame.colorspace(matrix).color_primaries(AVCOL_PRI_RESERVED).color_trc(AVCOL_TRC_RESERVED);

        assertNear(converter.picture(frame, ONE_PIXEL).argb(), 0x80FF0000);
    }

    @Test
    void playbackGetsPremultipliedAlpha() {
        int[] argb = new int[1];

        converter.copy(frame, ONE_PIXEL, argb);

        assertNear(argb, 0x80800000);
    }

    private static void assertNear(int[] argb, int expected) {
        assertThat(Picture.difference(argb[0], expected)).as("%08X", argb[0]).isLessThanOrEqualTo(1);
    }
}
