package proofroom.core.media;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Integrated loudness by ITU-R BS.1770, measured as the sound goes by. */
public final class Loudness implements AudioReader.Listener {
    private static final double ABSOLUTE_GATE_LUFS = -70;
    private static final double RELATIVE_GATE_LU = -10;
    private static final double OFFSET = -0.691;
    /** A block is 400 ms long, and one starts every 100. */
    private static final int STEPS_IN_BLOCK = 4;

    private static final double[] SURROUND_WEIGHTS = {1, 1, 1, 0, 1.41, 1.41};

    private final int stepFrames;
    private final Biquad[] shelves;
    private final Biquad[] highPasses;
    private final List<Double> stepPowers = new ArrayList<>();
    private double energy;
    private int framesInStep;

    public Loudness(int sampleRate, int channels) {
        stepFrames = Math.max(1, sampleRate / 10);
        shelves =
                Stream.generate(() -> Biquad.shelf(sampleRate)).limit(channels).toArray(Biquad[]::new);
        highPasses = Stream.generate(() -> Biquad.highPass(sampleRate))
                .limit(channels)
                .toArray(Biquad[]::new);
    }

    public static OptionalDouble of(MediaFile file) {
        try (AudioReader audio = file.openAudio()) {
            var loudness = new Loudness(audio.sampleRate(), audio.channels());
            audio.forEach(loudness);
            return loudness.lufs();
        }
    }

    @Override
    public void hear(float[] samples, int frames) {
        int channels = shelves.length;
        for (int frame = 0; frame < frames; frame++) {
            for (int channel = 0; channel < channels; channel++) {
                double heard = highPasses[channel].next(shelves[channel].next(samples[frame * channels + channel]));
                energy += heard * heard * (channels == SURROUND_WEIGHTS.length ? SURROUND_WEIGHTS[channel] : 1);
            }
            if (++framesInStep == stepFrames) {
                stepPowers.add(energy / stepFrames);
                energy = 0;
                framesInStep = 0;
            }
        }
    }

    /** In LUFS; empty for silence. A sound shorter than one block counts as one. */
    public OptionalDouble lufs() {
        int steps = Math.min(STEPS_IN_BLOCK, stepPowers.size());
        double[] audible = IntStream.rangeClosed(0, stepPowers.size() - steps)
                .mapToDouble(first -> stepPowers.subList(first, first + steps).stream()
                                .mapToDouble(power -> power)
                                .sum()
                        / steps)
                .filter(power -> level(power) > ABSOLUTE_GATE_LUFS)
                .toArray();
        double gate = level(DoubleStream.of(audible).average().orElse(0)) + RELATIVE_GATE_LU;
        OptionalDouble mean =
                DoubleStream.of(audible).filter(power -> level(power) > gate).average();
        return mean.isPresent() ? OptionalDouble.of(level(mean.getAsDouble())) : mean;
    }

    private static double level(double power) {
        return OFFSET + 10 * Math.log10(power);
    }

    /** One stage of the standard's K-weighting, from the analogue filter that gives its 48 kHz coefficients. */
    private static final class Biquad {
        private final double[] b;
        private final double a1;
        private final double a2;
        private double first;
        private double second;

        private Biquad(double k, double q, double... b) {
            double a0 = 1 + k / q + k * k;
            this.b = b;
            this.a1 = 2 * (k * k - 1) / a0;
            this.a2 = (1 - k / q + k * k) / a0;
        }

        static Biquad shelf(int sampleRate) {
            double k = Math.tan(Math.PI * 1681.9745 / sampleRate);
            double q = 0.70717524;
            double high = Math.pow(10, 3.9998439 / 20);
            double middle = Math.pow(high, 0.49966677) * k / q;
            double a0 = 1 + k / q + k * k;
            return new Biquad(
                    k, q, (high + middle + k * k) / a0, 2 * (k * k - high) / a0, (high - middle + k * k) / a0);
        }

        static Biquad highPass(int sampleRate) {
            return new Biquad(Math.tan(Math.PI * 38.135471 / sampleRate), 0.50032704, 1, -2, 1);
        }

        double next(double in) {
            double out = b[0] * in + first;
            first = b[1] * in - a1 * out + second;
            second = b[2] * in - a2 * out;
            return out;
        }
    }
}
