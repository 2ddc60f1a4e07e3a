package proofroom.app.demo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import proofroom.core.media.Picture;
import proofroom.core.media.ffmpeg.ClipWriter;
import proofroom.core.model.Json;

/** An example project that compares two text-to-video settings. Its clips are synthetic, and their faults are planted. */
final class ClipsDemo {
    private static final String PROJECT = """
            # Synthetic clips, drawn by code. Some have planted faults.
            name: Clips (synthetic)
            dataset: cases.jsonl
            systems:
              draft:
                files: outputs/draft/{id}.mp4
                metadata: {steps: 12}
              refined:
                files: outputs/refined/{id}.mp4
                metadata: {steps: 40}
            evaluators:
              - {type: media_check, criterion: valid_file, kind: video, min_width: 512, min_duration_s: 2}
              - {type: video_quality, criterion: no_glitches, max_black_s: 0.05, max_frozen_s: 0.5, max_scene_cuts: 0}
              - {type: video_quality, criterion: smooth_with_sound, min_fps: 24, has_audio: true}
              - type: rubric_review
                criterion: follows_prompt
                question: Does the clip show what the prompt asks for, and keep moving?
                scale: {0: Something else, 1: The right scene with flaws, 2: As asked}
                pass_at: 2
            accept:
              require: [valid_file, no_glitches, smooth_with_sound]
            release:
              - {criterion: valid_file, max_failures: 0}
              - {criterion: accepted, min_rate: 0.6}
            """;

    private static final int FPS = 24;
    private static final double SECONDS = 2.5;

    /** By system and case. */
    private static final Map<String, Fault> FAULTS = Map.of(
            "draft/sailboat_noon", Fault.BLACK_FLASH,
            "draft/balloons_dawn", Fault.FROZEN,
            "draft/snow_dusk", Fault.STALL,
            "draft/windmill_noon", Fault.CHOPPY,
            "draft/windmill_dusk", Fault.WRONG_LIGHT,
            "draft/snow_dawn", Fault.MUTE,
            "refined/balloons_dusk", Fault.BLACK_FLASH);

    private enum Fault {
        NONE,
        BLACK_FLASH,
        FROZEN,
        STALL,
        CHOPPY,
        MUTE,
        /** No check finds it, which is what the people's criterion is for. */
        WRONG_LIGHT
    }

    private ClipsDemo() {}

    public static void write(Path folder) throws IOException {
        List<String> cases = new ArrayList<>();
        List<Callable<Path>> clips = new ArrayList<>();
        for (Scene.Motif motif : Scene.Motif.values()) {
            for (Scene.Light light : Scene.Light.values()) {
                String id = Json.name(motif) + "_" + Json.name(light);
                for (String system : List.of("draft", "refined")) {
                    clips.add(() -> writeClip(folder, system, id, motif, light));
                }
                ObjectNode row = Json.object().put("id", id);
                row.putObject("input").put("prompt", motif.prompt() + " at " + Json.name(light) + ", with soft chimes");
                row.putObject("metadata").put("light", Json.name(light));
                cases.add(row.toString());
            }
        }
        inParallel(clips);
        Files.write(folder.resolve("cases.jsonl"), cases);
        Files.writeString(folder.resolve("proofroom.yaml"), PROJECT);
    }

    private static void inParallel(List<Callable<Path>> clips) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            for (Future<Path> clip : pool.invokeAll(clips)) {
                clip.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Writing the clips was cancelled");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            throw new IOException(e.getCause());
        } finally {
            pool.shutdown();
        }
    }

    private static Path writeClip(Path folder, String system, String id, Scene.Motif motif, Scene.Light light)
            throws IOException {
        Path file = Files.createDirectories(folder.resolve("outputs").resolve(system))
                .resolve(id + ".mp4");
        Fault fault = FAULTS.getOrDefault(system + "/" + id, Fault.NONE);
        var scene = new Scene(motif, fault == Fault.WRONG_LIGHT ? Scene.Light.NOON : light, (system + id).hashCode());
        int fps = fault == Fault.CHOPPY ? 6 : FPS;
        IntFunction<Picture> painter = number -> {
            double time = (double) number / fps;
            return switch (fault) {
                case BLACK_FLASH -> time >= 1 && time < 1.125 ? Scene.black() : scene.at(time);
                case FROZEN -> scene.at(0);
                case STALL -> scene.at(Math.min(time, 1.25));
                default -> scene.at(time);
            };
        };
        ClipWriter.write(
                file, fps, (int) (SECONDS * fps), painter, fault == Fault.MUTE ? new float[0] : chimes(id.hashCode()));
        return file;
    }

    /** Four notes of a major chord, each left to ring. */
    private static float[] chimes(long seed) {
        int rate = ClipWriter.SAMPLE_RATE;
        double[] chordHz = {392, 493.9, 587.3, 784};
        float[] sound = new float[(int) (SECONDS * rate)];
        var tune = new Random(seed);
        for (int note = 0; note < 4; note++) {
            double hertz = chordHz[tune.nextInt(chordHz.length)];
            int start = note * rate * 2 / 5;
            for (int i = start; i < sound.length; i++) {
                double time = (double) (i - start) / rate;
                sound[i] += (float)
                        (0.2 * Math.min(1, time / 0.005) * Math.exp(-4 * time) * Math.sin(2 * Math.PI * hertz * time));
            }
        }
        return sound;
    }
}
