package proofroom.core.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.nio.FloatBuffer;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.FloatPointer;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.AudioReader;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Format;
import proofroom.core.media.Limits;
import proofroom.core.media.content.Content;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.Message;

/** A file's sound, through FFmpeg. Time is kept by counting samples, since headers and time stamps may be wrong. */
final class StreamAudio implements AudioReader {
    /** Up to here, decoding from the start is quick, and exact whatever the container. */
    private static final double NEAR_START_S = 10;

    /** Lossy codecs need some sound before the part that is wanted. */
    private static final double LEAD_IN_S = 0.5;

    private final Content content;
    private final Format format;
    private final int sampleRate;
    private final int channels;
    private final AVFrame decoded = av_frame_alloc();
    private final AVFrame filtered = av_frame_alloc();
    private @Nullable TrackDecoder track;
    private @Nullable AudioFilter filter;
    private FloatBuffer ready = FloatBuffer.allocate(0);
    private double tempo = 1;
    private double startS;
    private long framesRead;
    private double decodedS;
    private boolean ended;

    StreamAudio(Content content, Format format, int sampleRate, int channels) {
        this.content = content;
        this.format = format;
        this.sampleRate = sampleRate;
        this.channels = channels;
    }

    @Override
    public int sampleRate() {
        return sampleRate;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public double positionS() {
        return startS + framesRead * tempo / sampleRate;
    }

    @Override
    public void seek(double seconds) {
        stop();
        startS = Math.max(0, seconds);
        framesRead = 0;
    }

    @Override
    public void setTempo(double newTempo) {
        if (!(newTempo >= 0.25 && newTempo <= 4)) {
            throw new IllegalArgumentException("The tempo must be from 0.25 to 4, not " + newTempo);
        }
        if (newTempo != tempo) {
            seek(positionS());
            tempo = newTempo;
        }
    }

    @Override
    public int read(float[] samples) {
        if (decoded.isNull()) {
            throw new IllegalStateException("The reader has been closed");
        }
        int wanted = samples.length - samples.length % channels;
        int filled = 0;
        while (filled < wanted && (ready.hasRemaining() || refill())) {
            int count = Math.min(wanted - filled, ready.remaining());
            ready.get(samples, filled, count);
            filled += count;
        }
        framesRead += filled / channels;
        return filled / channels;
    }

    private boolean refill() {
        while (filter == null || !filter.pull(filtered)) {
            if (ended) {
                return false;
            }
            feed();
        }
        ready = new FloatPointer(filtered.data(0))
                .capacity((long) filtered.nb_samples() * channels)
                .asBuffer();
        return true;
    }

    private void feed() {
        if (filter == null || track == null) {
            start();
        } else if (track.next(decoded)) {
            push(filter.accepts(decoded) ? filter : newFilter(Math.max(0, startS - decodedS)));
        } else {
            ended = true;
            filter.push(null);
        }
    }

    private void start() {
        decodedS = startS > NEAR_START_S ? jump() : Double.NaN;
        if (Double.isNaN(decodedS)) {
            TrackDecoder fresh = reopen();
            if (!fresh.next(decoded)) {
                throw new BrokenMediaException(Message.of("The file holds no sound that can be decoded."));
            }
            // Beside a video, the sound may start late.
            decodedS = format.kind() == Kind.VIDEO && fresh.timeOf(decoded) > 0 ? fresh.timeOf(decoded) : 0;
        }
        Limits.requireDuration(decodedS);
        push(newFilter(startS - decodedS));
    }

    /** Decodes a frame shortly before the start and gives its time, or NaN where the container won't lead there. */
    private double jump() {
        TrackDecoder fresh = reopen();
        try {
            boolean found = fresh.seek(fresh.stampAt(startS - LEAD_IN_S)) && fresh.next(decoded);
            return found && fresh.timeOf(decoded) <= startS ? fresh.timeOf(decoded) : Double.NaN;
        } catch (BrokenMediaException e) {
            return Double.NaN;
        }
    }

    private TrackDecoder reopen() {
        stop();
        track = new TrackDecoder(content, format, Kind.AUDIO);
        return track;
    }

    private AudioFilter newFilter(double skipS) {
        Limits.requireSound(decoded.sample_rate(), decoded.ch_layout().nb_channels());
        var fresh = new AudioFilter(decoded, sampleRate, channels, Math.round(skipS * sampleRate), tempo);
        if (filter != null) {
            filter.close();
        }
        filter = fresh;
        return fresh;
    }

    private void push(AudioFilter into) {
        decoded.pts(Math.round(decodedS * decoded.sample_rate()));
        decodedS += (double) decoded.nb_samples() / decoded.sample_rate();
        Limits.requireDuration(decodedS);
        into.push(decoded);
    }

    private void stop() {
        if (filter != null) {
            filter.close();
        }
        if (track != null) {
            track.close();
        }
        filter = null;
        track = null;
        ready = FloatBuffer.allocate(0);
        ended = false;
    }

    @Override
    public void close() {
        stop();
        if (!decoded.isNull()) {
            av_frame_free(decoded);
            av_frame_free(filtered);
        }
    }
}
