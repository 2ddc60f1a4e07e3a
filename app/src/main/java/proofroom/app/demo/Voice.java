package proofroom.app.demo;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A small formant synthesiser: it sings a text's vowels, a syllable each, on a pentatonic tune. */
final class Voice {
    static final int SAMPLE_RATE = 24_000;

    private static final String VOWELS = "aeiouy";
    private static final double[][] FORMANTS_HZ = {
        {750, 1200, 2700}, {480, 1900, 2600}, {320, 2250, 3000}, {480, 850, 2600}, {350, 750, 2500}, {320, 2100, 2900}
    };
    private static final int[] SEMITONES = {0, 2, 4, 7, 9};
    private static final Pattern SYLLABLE_OR_COMMA = Pattern.compile("[aeiouy]+|,");
    private static final double MARGIN_S = 0.15;
    private static final double PEAK = 0.4;

    private Voice() {}

    static float[] sing(String text, double pitchHz, double syllableS) {
        List<String> parts = SYLLABLE_OR_COMMA
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
        float[] sound = new float[(int) (((parts.size() + 1) * syllableS + 2 * MARGIN_S) * SAMPLE_RATE)];
        var tune = new Random(text.hashCode());
        int step = 2;
        for (int i = 0; i < parts.size(); i++) {
            boolean last = i == parts.size() - 1;
            step = last ? (text.endsWith("?") ? 3 : 0) : Math.floorMod(step + tune.nextInt(3) - 1, SEMITONES.length);
            int vowel = VOWELS.indexOf(parts.get(i).charAt(0));
            if (vowel >= 0) {
                float[] note = note(
                        pitchHz * Math.pow(2, SEMITONES[step] / 12.0),
                        FORMANTS_HZ[vowel],
                        last ? 2 * syllableS : syllableS);
                System.arraycopy(note, 0, sound, (int) ((MARGIN_S + i * syllableS) * SAMPLE_RATE), note.length);
            }
        }
        return sound;
    }

    private static float[] note(double pitchHz, double[] formantsHz, double seconds) {
        double[] period = period(pitchHz, formantsHz);
        float[] note = new float[(int) (seconds * SAMPLE_RATE)];
        double phase = 0;
        for (int i = 0; i < note.length; i++) {
            double time = (double) i / SAMPLE_RATE;
            double glideAndVibrato = 1 - 0.04 * Math.exp(-time / 0.03) + 0.012 * Math.sin(2 * Math.PI * 5.5 * time);
            phase = (phase + pitchHz * glideAndVibrato / SAMPLE_RATE) % 1;
            double swell = Math.min(1, Math.min(time / 0.04, (seconds - time) / (0.4 * seconds)));
            note[i] = (float) (swell * swell * (3 - 2 * swell) * period[(int) (phase * period.length)]);
        }
        return note;
    }

    /** One cycle of a vowel: harmonics that fall away, and are lifted near its formants. */
    private static double[] period(double pitchHz, double[] formantsHz) {
        double[] wave = new double[2048];
        for (int harmonic = 1; harmonic * pitchHz < 4000; harmonic++) {
            double hertz = harmonic * pitchHz;
            double resonance = Arrays.stream(formantsHz)
                    .map(formant -> 1 / (1 + Math.pow((hertz - formant) / 110, 2)))
                    .sum();
            double level = (0.25 / harmonic + resonance) / harmonic;
            for (int i = 0; i < wave.length; i++) {
                wave[i] += level * Math.sin(2 * Math.PI * harmonic * i / wave.length);
            }
        }
        double peak = Arrays.stream(wave).map(Math::abs).max().orElseThrow();
        return Arrays.stream(wave).map(value -> PEAK * value / peak).toArray();
    }
}
