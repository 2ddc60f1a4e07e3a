package proofroom.app.demo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import proofroom.core.media.Wav;
import proofroom.core.model.Json;

/** An example project that compares two text-to-speech settings. Its sound is synthetic, and its faults are planted. */
final class SpeechDemo {
    private static final String PROJECT = """
            # A synthetic voice, made by code, sings the vowels of each line. Some clips have planted faults.
            name: Speech (synthetic)
            dataset: cases.jsonl
            systems:
              fast:
                files: outputs/fast/{id}.wav
                metadata: {steps: 8}
              studio:
                files: outputs/studio/{id}.wav
                metadata: {steps: 32}
            evaluators:
              - {type: media_check, criterion: valid_file, formats: [wav], min_duration_s: 1, max_duration_s: 10}
              - {type: audio_quality, criterion: no_dropouts, max_silence_s: 0.6, max_silence_share: 0.4}
              - {type: audio_quality, criterion: no_clipping, max_clipped_share: 0.001}
              - {type: audio_quality, criterion: loudness, min_lufs: -24, max_lufs: -10}
              - type: rubric_review
                criterion: sounds_clean
                question: Does the voice sound clean from start to end?
                scale: {0: Gaps or harsh distortion, 1: Some hiss or roughness, 2: Clean}
                pass_at: 2
            accept:
              require: [valid_file, no_dropouts, no_clipping, loudness]
            release:
              - {criterion: valid_file, max_failures: 0}
              - {criterion: accepted, min_rate: 0.6}
            """;

    private static final int RATE = Voice.SAMPLE_RATE;

    private static final List<Line> LINES = List.of(
            new Line("welcome", "Welcome aboard, and enjoy the view.", Fault.NONE, Fault.NONE),
            new Line("platform", "The next train leaves from platform nine.", Fault.DROPOUT, Fault.NONE),
            new Line("weather", "Tomorrow will be sunny, with a light breeze.", Fault.NONE, Fault.NONE),
            new Line("timer", "Your tea is ready, so pour it now.", Fault.CLIPPING, Fault.NONE),
            new Line("parcel", "A parcel is waiting at the front door.", Fault.HISS, Fault.NONE),
            new Line("question", "Would you like to hear that again?", Fault.NONE, Fault.NONE),
            new Line("library", "The library closes in ten minutes.", Fault.SILENCE, Fault.NONE),
            new Line("directions", "Turn left at the bridge, then follow the river.", Fault.NONE, Fault.CLIPPING),
            new Line("story", "Once upon a time, a fox found a lantern.", Fault.NONE, Fault.NONE),
            new Line("battery", "The battery is low, please plug me in.", Fault.FAINT, Fault.NONE),
            new Line("table", "Shall I book a table for two?", Fault.NONE, Fault.NONE),
            new Line("goodnight", "Good night, and sleep well.", Fault.NONE, Fault.NONE));

    private enum Fault {
        NONE,
        DROPOUT,
        SILENCE,
        CLIPPING,
        FAINT,
        /** No check finds it, which is what the people's criterion is for. */
        HISS
    }

    private record Line(String id, String text, Fault fast, Fault studio) {}

    private SpeechDemo() {}

    public static void write(Path folder) throws IOException {
        Path fast = Files.createDirectories(folder.resolve("outputs/fast"));
        Path studio = Files.createDirectories(folder.resolve("outputs/studio"));
        List<String> cases = new ArrayList<>();
        for (Line line : LINES) {
            boolean low = cases.size() % 2 == 0;
            double pitch = low ? 147 : 220;
            Files.write(fast.resolve(line.id + ".wav"), wav(Voice.sing(line.text, pitch, 0.22), line.fast));
            Files.write(studio.resolve(line.id + ".wav"), wav(Voice.sing(line.text, pitch, 0.26), line.studio));
            ObjectNode row = Json.object().put("id", line.id);
            row.putObject("input").put("text", line.text);
            row.putObject("metadata").put("voice", low ? "low" : "high");
            cases.add(row.toString());
        }
        Files.write(folder.resolve("cases.jsonl"), cases);
        Files.writeString(folder.resolve("proofroom.yaml"), PROJECT);
    }

    private static byte[] wav(float[] sound, Fault fault) {
        var noise = new Random(1);
        for (int i = 0; i < sound.length; i++) {
            boolean middle = i >= 0.9 * RATE && i < 1.9 * RATE;
            sound[i] = switch (fault) {
                case NONE -> sound[i];
                case DROPOUT -> middle ? 0 : sound[i];
                case SILENCE -> 0;
                case CLIPPING -> i >= RATE && i < 1.4 * RATE ? 4 * sound[i] : sound[i];
                case FAINT -> sound[i] / 8;
                case HISS -> sound[i] + 0.015f * (float) noise.nextGaussian();
            };
        }
        return Wav.of(sound, RATE, 1);
    }
}
