package proofroom.core.evaluator.video;

import static proofroom.core.evaluator.Findings.number;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Check;
import proofroom.core.evaluator.Findings;
import proofroom.core.evaluator.NamedFile;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Stretches;
import proofroom.core.evaluator.Subject;
import proofroom.core.model.Mark;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;

/** {@code video_quality}: black and frozen stretches, flicker, cuts, the frame rate and whether there is sound. */
record VideoQuality(
        Roles roles,
        @Nullable Double maxBlackS,
        @Nullable Double maxFrozenS,
        @Nullable Double maxFlicker,
        @Nullable Integer maxSceneCuts,
        @Nullable Double minFps,
        @Nullable Boolean hasAudio)
        implements Check {
    /** Lets 29.97 pass for 30, and time stamps be rounded to the millisecond. */
    private static final double FPS_TOLERANCE = 1.002;

    static VideoQuality read(Settings settings) {
        var asked = new VideoQuality(
                Roles.read(settings),
                settings.get("max_black_s").number(0, Double.POSITIVE_INFINITY).orNull(),
                settings.get("max_frozen_s").number(0, Double.POSITIVE_INFINITY).orNull(),
                settings.get("max_flicker").number(0, 255).orNull(),
                settings.get("max_scene_cuts").integer(0, Integer.MAX_VALUE).orNull(),
                settings.get("min_fps").number(0, Double.POSITIVE_INFINITY).orNull(),
                settings.get("has_audio").flag().orNull());
        boolean bare = asked.equals(new VideoQuality(asked.roles, null, null, null, null, null, null));
        // With no limit at all, it would pass anything.
        return bare ? new VideoQuality(asked.roles, 0.1, 0.5, 20.0, null, null, null) : asked;
    }

    @Override
    public Verdict evaluate(Subject subject) throws InterruptedException {
        return subject.everyFile(roles, "video", file -> file.facts().animated(), this::check);
    }

    private Verdict check(NamedFile named) {
        VideoAnalysis analysis = named.file().measured(VideoAnalysis.class, VideoAnalysis::of);
        var findings = new Findings(named);
        findings.note("frames", analysis.frames());
        findings.note("fps", analysis.fps());
        findings.note("scene_cuts", analysis.cuts().size());
        findings.limitStretches("black", analysis.black(), "max_black_s", maxBlackS);
        findings.limitStretches("frozen", analysis.frozen(), "max_frozen_s", maxFrozenS);
        double flicker = checkFlicker(analysis.bursts(), findings);
        String cuts = analysis.cuts().size() + (analysis.cuts().size() == 1 ? " scene cut" : " scene cuts");
        if (maxSceneCuts != null && analysis.cuts().size() > maxSceneCuts) {
            findings.problem("It has %s, the first at %s s; `max_scene_cuts` is %s."
                    .formatted(cuts, number(analysis.cuts().get(0).fromS()), maxSceneCuts));
            findings.mark("cut", analysis.cuts());
        }
        if (minFps != null && analysis.fps() * FPS_TOLERANCE < minFps) {
            findings.problem(
                    "It has " + number(analysis.fps()) + " frames a second; `min_fps` is " + number(minFps) + ".");
        }
        if (hasAudio != null && hasAudio != named.file().facts().hasAudio()) {
            findings.problem(hasAudio ? "It has no sound track." : "It has a sound track, and should have none.");
        }
        return findings.verdict("%s frames at %s a second, with %s and a flicker of %s; %s, %s."
                .formatted(
                        analysis.frames(),
                        number(analysis.fps()),
                        cuts,
                        number(flicker),
                        atMost("black", analysis.black()),
                        atMost("frozen", analysis.frozen())));
    }

    /** Gives the strongest burst, to a tenth of a level. */
    private double checkFlicker(List<FlickerDetector.Swing> bursts, Findings findings) {
        double flicker = bursts.stream().mapToDouble(VideoQuality::tenths).max().orElse(0);
        findings.note("flicker", flicker);
        if (maxFlicker != null && flicker > maxFlicker) {
            var tooStrong = new Stretches(0);
            for (FlickerDetector.Swing burst : bursts) {
                if (tenths(burst) > maxFlicker) {
                    tooStrong.add(burst.span().fromS(), burst.span().toS());
                }
            }
            findings.problem("It flickers by %s levels of 255, first at %s s; `max_flicker` is %s."
                    .formatted(number(flicker), number(tooStrong.spans().get(0).fromS()), number(maxFlicker)));
            findings.mark("flicker", tooStrong.spans());
        }
        return flicker;
    }

    private static double tenths(FlickerDetector.Swing burst) {
        return Math.round(burst.levels() * 10) / 10.0;
    }

    private static String atMost(String state, List<Mark.Span> spans) {
        double longest = spans.stream().mapToDouble(Mark.Span::lengthS).max().orElse(0);
        return spans.isEmpty() ? "never " + state : state + " for " + number(longest) + " s at most";
    }
}
