package proofroom.core.media.ffmpeg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avutil.AV_CHANNEL_ORDER_UNSPEC;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_describe;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVChannelLayout;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Message;

/** A chain of FFmpeg's filters that turns decoded sound of one rate, format and layout into interleaved floats. */
final class AudioFilter implements AutoCloseable {
    private final FilterChain filters;
    private final String inputFormat;

    /** @param skip how many samples to leave out at the start, at the new rate; a negative number adds silence */
    AudioFilter(AVFrame first, int sampleRate, int channels, long skip, double tempo) {
        inputFormat = inputFormatOf(first);
        int stored = first.ch_layout().nb_channels();
        List<String> chain = new ArrayList<>(List.of("abuffer=" + inputFormat));
        if (stored == 1 && channels == 2) {
            // The resampler would make each side quieter.
            chain.add("pan=stereo|c0=c0|c1=c0");
        }
        String layout = stored == channels ? nameOf(first.ch_layout()) : channels + "c";
        chain.add("aresample=rematrix_maxval=1:osf=flt:osr=" + sampleRate + ":ochl=" + layout);
        chain.add(skip >= 0 ? "atrim=start_sample=" + skip : "adelay=all=1:delays=" + -skip + "S");
        if (tempo != 1) {
            // One atempo slows by half at most.
            chain.addAll(tempo < 0.5 ? List.of("atempo=0.5", "atempo=" + 2 * tempo) : List.of("atempo=" + tempo));
        }
        chain.addAll(List.of("aformat=sample_fmts=flt", "abuffersink"));
        filters = new FilterChain(chain, Message.of("its sound can't be converted"));
    }

    /** Files that were joined end to end change their rate or channels on the way. */
    boolean accepts(AVFrame frame) {
        return inputFormatOf(frame).equals(inputFormat);
    }

    /** Empties the frame into the filters. Null ends the input. */
    void push(@Nullable AVFrame frame) {
        filters.push(frame);
    }

    /** Says whether any sound was ready. */
    boolean pull(AVFrame frame) {
        return filters.pull(frame);
    }

    private static String inputFormatOf(AVFrame frame) {
        return "sample_rate=" + frame.sample_rate() + ":sample_fmt=" + frame.format() + ":channel_layout="
                + nameOf(frame.ch_layout());
    }

    /** Gives channels that have no names the usual ones, which mixing needs. */
    static String nameOf(AVChannelLayout layout) {
        if (layout.order() == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(layout, layout.nb_channels());
        }
        byte[] name = new byte[512];
        av_channel_layout_describe(layout, name, name.length);
        return new String(name, UTF_8).trim();
    }

    @Override
    public void close() {
        filters.close();
    }
}
