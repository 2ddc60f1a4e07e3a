package proofroom.core.media;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes 16-bit WAV files. */
public final class Wav {
    private static final int HEADER = 44;

    private Wav() {}

    /** Of interleaved samples. Those beyond ±1 are clipped. */
    public static byte[] of(float[] samples, int sampleRate, int channels) {
        return wrap(pcm(samples, samples.length), sampleRate, channels);
    }

    /** Of all that is left to read. */
    public static byte[] of(AudioReader audio) {
        var pcm = new ByteArrayOutputStream();
        audio.forEach((samples, frames) -> pcm.writeBytes(pcm(samples, frames * audio.channels())));
        return wrap(pcm.toByteArray(), audio.sampleRate(), audio.channels());
    }

    private static byte[] pcm(float[] samples, int count) {
        ByteBuffer pcm = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            pcm.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(samples[i] * 32_768))));
        }
        return pcm.array();
    }

    private static byte[] wrap(byte[] pcm, int sampleRate, int channels) {
        byte[] file = new byte[HEADER + pcm.length];
        ByteBuffer wav = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(UTF_8))
                .putInt(file.length - 8)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16);
        wav.putShort((short) 1).putShort((short) channels).putInt(sampleRate).putInt(2 * channels * sampleRate);
        wav.putShort((short) (2 * channels)).putShort((short) 16);
        wav.put("data".getBytes(UTF_8)).putInt(pcm.length).put(pcm);
        return file;
    }
}
