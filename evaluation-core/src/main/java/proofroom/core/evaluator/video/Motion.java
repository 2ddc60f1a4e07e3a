package proofroom.core.evaluator.video;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import proofroom.core.evaluator.Stretches;
import proofroom.core.media.Picture;
import proofroom.core.media.VideoReader;
import proofroom.core.model.Mark;

/** What happens in a video over time. Every frame is looked at, small enough that compression noise averages out. */
record Motion(int frames, double fps, List<Mark.Span> black, List<Mark.Span> frozen, List<Mark.Span> cuts) {
    private static final int SIDE = 192;

    // Black and cuts follow the defaults of FFmpeg's blackdetect and scdet, which can't be given animated WebP.
    private static final int DARK_LEVEL = 25;
    private static final double DARK_SHARE = 0.98;
    private static final double CUT_LEVELS = 30;

    /** A frame repeats another when it differs by less than this on average, and nowhere by more than the peak. */
    private static final double STILL_MEAN = 1.5;

    private static final int STILL_PEAK = 16;

    static Motion of(VideoReader video) {
        video.fitWithin(SIDE, SIDE);
        var black = new Stretches(0);
        List<Mark.Span> frozen = new ArrayList<>();
        List<Mark.Span> cuts = new ArrayList<>();
        double usualS = medianFrameS(video);
        int[] previous = video.picture().argb();
        // Comparing with the start of the stretch, not the last frame, keeps a slow drift from counting as frozen.
        int[] held = previous;
        int heldSince = 0;
        double previousChange = 0;
        for (int number = 0; number < video.frameCount(); number++) {
            VideoReader.Frame frame = video.seekFrame(number);
            int[] pixels = video.picture().argb();
            if (isBlack(pixels)) {
                black.add(frame.timeS(), frame.endS());
            }
            double change = differences(pixels, previous).getAverage();
            // A cut is a sudden change: fast motion changes as much, frame after frame.
            if (change - previousChange > CUT_LEVELS) {
                cuts.add(new Mark.Span(frame.timeS(), frame.timeS()));
            }
            IntSummaryStatistics drift = differences(pixels, held);
            if (drift.getAverage() > STILL_MEAN || drift.getMax() > STILL_PEAK) {
                stall(video, heldSince, number - 1, usualS).ifPresent(frozen::add);
                held = pixels;
                heldSince = number;
            }
            previous = pixels;
            previousChange = change;
        }
        stall(video, heldSince, video.frameCount() - 1, usualS).ifPresent(frozen::add);
        return new Motion(video.frameCount(), video.frameRate(), black.spans(), frozen, cuts);
    }

    /** Frames that show one picture are a stall, and so is one frame that is held far longer than the others. */
    private static Optional<Mark.Span> stall(VideoReader video, int first, int last, double usualS) {
        return Optional.of(new Mark.Span(
                        video.frame(first).timeS(), video.frame(last).endS()))
                .filter(span -> last > first || span.lengthS() > 2.5 * usualS || video.frameCount() == 1);
    }

    private static double medianFrameS(VideoReader video) {
        return IntStream.range(0, video.frameCount())
                .mapToDouble(number ->
                        video.frame(number).endS() - video.frame(number).timeS())
                .sorted()
                .toArray()[(video.frameCount() - 1) / 2];
    }

    private static boolean isBlack(int[] pixels) {
        return Arrays.stream(pixels)
                        .filter(pixel -> Picture.difference(pixel, 0xFF000000) <= DARK_LEVEL)
                        .count()
                >= DARK_SHARE * pixels.length;
    }

    private static IntSummaryStatistics differences(int[] one, int[] other) {
        var differences = new IntSummaryStatistics();
        for (int i = 0; i < one.length; i++) {
            differences.accept(Picture.difference(one[i], other[i]));
        }
        return differences;
    }
}
