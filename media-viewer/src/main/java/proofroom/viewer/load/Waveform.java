package proofroom.viewer.load;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import proofroom.core.media.AudioReader;
import proofroom.core.media.ffmpeg.Loudness;
import proofroom.core.media.gate.MediaFile;
import proofroom.viewer.picture.Cacheable;

/** How strong a sound is along its length, over all its channels. 1 is full scale. */
public final class Waveform implements Cacheable {
    private static final int MOST_COLUMNS = 8192;

    private final float[] peaks = new float[MOST_COLUMNS];
    private final double[] energies = new double[MOST_COLUMNS];
    private long samplesPerColumn = 1;
    private long samplesInLast;
    private int last;
    private double lengthS;
    private OptionalDouble lufs = OptionalDouble.empty();

    private Waveform() {}

    public static Waveform silence(double lengthS) {
        var waveform = new Waveform();
        waveform.lengthS = lengthS;
        return waveform;
    }

    static Waveform of(MediaFile file) {
        var waveform = new Waveform();
        try (AudioReader sound = file.openAudio();
                var loudness = new Loudness(file.facts())) {
            sound.forEach((samples, frames) -> {
                waveform.add(samples, frames * sound.channels());
                loudness.hear(samples, frames);
            });
            waveform.lufs = loudness.lufs();
            waveform.lengthS = sound.positionS();
        }
        return waveform;
    }

    private void add(float[] samples, int count) {
        for (int i = 0; i < count; i++) {
            if (samplesInLast == samplesPerColumn) {
                nextColumn();
            }
            peaks[last] = Math.max(peaks[last], Math.abs(samples[i]));
            energies[last] += samples[i] * samples[i];
            samplesInLast++;
        }
    }

    /** Headers can't be trusted for the length, so columns are merged in pairs whenever they run out. */
    private void nextColumn() {
        samplesInLast = 0;
        if (++last == MOST_COLUMNS) {
            last = MOST_COLUMNS / 2;
            samplesPerColumn *= 2;
            for (int i = 0; i < last; i++) {
                peaks[i] = Math.max(peaks[2 * i], peaks[2 * i + 1]);
                energies[i] = energies[2 * i] + energies[2 * i + 1];
            }
            Arrays.fill(peaks, last, MOST_COLUMNS, 0);
            Arrays.fill(energies, last, MOST_COLUMNS, 0);
        }
    }

    /** Integrated loudness; empty for silence. */
    public OptionalDouble lufs() {
        return lufs;
    }

    /** As decoded. */
    public double lengthS() {
        return lengthS;
    }

    /** The highest sample in each of that many equal parts. */
    public float[] peaks(int parts) {
        float[] result = new float[parts];
        for (int part = 0; part < parts; part++) {
            result[part] = (float)
                    columns(part, parts).mapToDouble(i -> peaks[i]).max().orElse(0);
        }
        return result;
    }

    /** The root mean square of each of that many equal parts. */
    public float[] levels(int parts) {
        float[] result = new float[parts];
        for (int part = 0; part < parts; part++) {
            double energy =
                    columns(part, parts).mapToDouble(i -> energies[i]).average().orElse(0);
            result[part] = (float) Math.sqrt(energy / (double) samplesPerColumn);
        }
        return result;
    }

    private IntStream columns(int part, int parts) {
        int from = part * (last + 1) / parts;
        return IntStream.range(from, Math.max(from + 1, (part + 1) * (last + 1) / parts));
    }

    @Override
    public long bytes() {
        return MOST_COLUMNS * (long) (Float.BYTES + Double.BYTES);
    }
}
