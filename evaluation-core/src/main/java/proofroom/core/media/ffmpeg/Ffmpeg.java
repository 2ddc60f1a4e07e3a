package proofroom.core.media.ffmpeg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_max_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;
import static org.bytedeco.ffmpeg.global.avutil.av_version_info;

import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Limits;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/** The bundled FFmpeg. Loading it takes a noticeable moment, so nothing touches it until a file needs it. */
public final class Ffmpeg {
    private static boolean loaded;

    private Ffmpeg() {}

    /** Such as {@code 8.1.2}. */
    public static String version() {
        load();
        return av_version_info().getString();
    }

    /** Comes before any other use of the library. */
    static synchronized void load() {
        if (loaded) {
            return;
        }
        try {
            av_log_set_level(AV_LOG_QUIET);
            av_max_alloc(Limits.WHOLE_BYTES);
        } catch (LinkageError e) {
            throw new SetupException(
                    Message.of(
                            "The bundled FFmpeg could not be loaded (%s). It is unpacked into `.javacpp` in your home folder: make sure that folder is writable, or delete it and try again.",
                            e),
                    e);
        }
        loaded = true;
    }

    /** Returns a call's result, or throws {@link BrokenMediaException} if it is an error. */
    static int check(int result, Message failure) {
        if (result < 0) {
            throw BrokenMediaException.damaged(Message.of("%s (%s)", failure, describe(result)));
        }
        return result;
    }

    static String describe(int error) {
        byte[] text = new byte[128];
        av_strerror(error, text, text.length);
        return new String(text, UTF_8).trim();
    }

    /** Whether a result means that more input is needed or that the stream has ended. Neither is an error. */
    static boolean hasNoOutput(int result) {
        return result == AVERROR_EAGAIN() || result == AVERROR_EOF;
    }
}
