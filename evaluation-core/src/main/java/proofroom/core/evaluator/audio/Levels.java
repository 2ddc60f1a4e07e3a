package proofroom.core.evaluator.audio;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import proofroom.core.evaluator.Findings;
import proofroom.core.evaluator.Stretches;
import proofroom.core.media.AudioReader;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.model.Mark;

/** Finds silence and clipping as the sound goes by, in windows of 10 ms. */
final class Levels implements AudioReader.Listener {
    /** -50 dBFS, as a mean square. A window is silent when its loudest channel is under it. */
    private static final double SILENT_POWER = 1e-5;

    /** Shorter gaps are part of speech. */
    private static final double SHORTEST_SILENCE_S = 0.1;

    /** Just under full scale, since positive PCM never reaches 1. */
    private static final float CLIPPED = 0.999f;

    private final double sampleRate;
    private final int windowFrames;
    private final double[] energies;
    private final Stretches silences = new Stretches(0);
    private final Stretches clippings = new Stretches(0.25);
    private long frames;
    private long windowStart;
    private long clipped;
    private long clippedBeforeWindow;

    Levels(int sampleRate, int channels) {
        this.sampleRate = sampleRate;
        this.windowFrames = sampleRate / 100;
        this.energies = new double[channels];
    }

    @Override
    public void hear(float[] samples, int count) {
        for (int frame = 0; frame < count; frame++) {
            for (int channel = 0; channel < energies.length; channel++) {
                float sample = samples[frame * energies.length + channel];
                energies[channel] += (double) sample * sample;
                clipped += Math.abs(sample) >= CLIPPED ? 1 : 0;
            }
            if (++frames - windowStart == windowFrames) {
                endWindow();
            }
        }
    }

    private void endWindow() {
        double loudest = Arrays.stream(energies).max().orElseThrow();
        if (!Double.isFinite(loudest)) {
            throw new BrokenMediaException(
                    "Its samples near " + Findings.number(durationS()) + " s are not numbers (NaN or infinite).");
        }
        if (loudest < SILENT_POWER * (frames - windowStart)) {
            silences.add(windowStart / sampleRate, durationS());
        }
        if (clipped > clippedBeforeWindow) {
            clippings.add(windowStart / sampleRate, durationS());
        }
        Arrays.fill(energies, 0);
        windowStart = frames;
        clippedBeforeWindow = clipped;
    }

    private double durationS() {
        return frames / sampleRate;
    }

    Hearing finish(OptionalDouble lufs) {
        endWindow();
        double shortest = Math.min(SHORTEST_SILENCE_S, durationS());
        List<Mark.Span> pauses = silences.spans().stream()
                .filter(span -> span.lengthS() >= shortest)
                .toList();
        return new Hearing(
                durationS(), pauses, clippings.spans(), (double) clipped / Math.max(1, frames * energies.length), lufs);
    }
}
