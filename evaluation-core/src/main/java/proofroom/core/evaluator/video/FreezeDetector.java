package proofroom.core.evaluator.video;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import proofroom.core.media.Picture;
import proofroom.core.media.VideoReader;
import proofroom.core.model.Mark;

/**
 * Finds where a video is frozen. Frames are compared with the start of their stretch and not with the frame before, so
 * that a slow drift counts as motion.
 */
final class FreezeDetector {
    private static final FrameDifference NOISE = new FrameDifference(0.6, 16);

    /** Each key frame encodes a frozen picture afresh, and it comes out a little different. */
    private static final FrameDifference REENCODING = new FrameDifference(8, 96);

    /** The mean change from one frame to the next when nothing at all is going on. */
    private static final double AT_REST = 0.1;

    /** A picture that has stood for less may be part of an animation that repeats its frames. */
    private static final double SETTLED_S = 0.2;

    private final VideoReader video;
    private final double usualFrameS;
    private final List<Mark.Span> spans = new ArrayList<>();
    private Picture first;
    private int firstNumber;
    private Picture held;
    private int repeats;

    FreezeDetector(VideoReader video, Picture first) {
        this.video = video;
        this.first = first;
        this.held = first;
        this.usualFrameS = IntStream.range(0, video.frameCount())
                .mapToDouble(number -> span(number, number).lengthS())
                .sorted()
                .toArray()[(video.frameCount() - 1) / 2];
    }

    /** @param change the mean change since the frame before */
    void see(int number, Picture picture, double change) {
        if (!FrameDifference.between(picture, held).isWithin(NOISE)) {
            boolean settled =
                    atRest(number - 1) && span(firstNumber, number - 1).lengthS() >= SETTLED_S;
            if (!settled || !FrameDifference.between(picture, first).isWithin(REENCODING)) {
                endAt(number - 1);
                first = picture;
                firstNumber = number;
                repeats = 0;
            }
            held = picture;
        }
        repeats += number > firstNumber && change < AT_REST ? 1 : 0;
    }

    /** Whether most of the stretch's frames repeat the one before. Those of a person who sits still don't. */
    private boolean atRest(int last) {
        return 2 * repeats > last - firstNumber;
    }

    List<Mark.Span> finish() {
        endAt(video.frameCount() - 1);
        return spans;
    }

    /** Several frames that show one picture are a stall, and so is one that is held far longer than the others. */
    private void endAt(int last) {
        Mark.Span span = span(firstNumber, last);
        boolean heldLong = span(firstNumber, firstNumber).lengthS() > 2.5 * usualFrameS || video.frameCount() == 1;
        if (atRest(last) || heldLong) {
            spans.add(span);
        }
    }

    private Mark.Span span(int from, int to) {
        return new Mark.Span(video.frame(from).timeS(), video.frame(to).endS());
    }
}
