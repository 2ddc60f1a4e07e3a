package proofroom.core.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.pixels.Orientation;

/** What a container says about a stream beside its packets. */
record SideData(@Nullable AVPacketSideData entries, int count) {
    static SideData of(AVStream stream) {
        return new SideData(
                stream.codecpar().coded_side_data(), stream.codecpar().nb_coded_side_data());
    }

    Optional<ByteBuffer> find(int type) {
        return Optional.ofNullable(av_packet_side_data_get(entries, count, type))
                .filter(entry -> entry.size() > 0)
                .map(entry -> entry.data().capacity(entry.size()).asByteBuffer().order(ByteOrder.nativeOrder()));
    }

    Orientation orientation() {
        return find(AV_PKT_DATA_DISPLAYMATRIX)
                .map(ByteBuffer::asIntBuffer)
                .map(matrix -> Orientation.ofMatrix(matrix.get(0), matrix.get(1), matrix.get(3), matrix.get(4)))
                .orElse(Orientation.UPRIGHT);
    }
}
