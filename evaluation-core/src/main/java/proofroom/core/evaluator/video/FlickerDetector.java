package proofroom.core.evaluator.video;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.Picture;
import proofroom.core.model.Mark;

/**
 * Finds strobing. A flash is a jump between two frames that another jump soon undoes, which sets it apart from a cut or
 * a fast pan, where the picture does not come back. A burst is three flashes in a row, so one or two strokes of
 * lightning make none.
 */
final class FlickerDetector {
    /** Frames are compared this small, which averages out grain and keeps the many comparisons cheap. */
    private static final int SIDE = 64;

    // These allow a hundredth of a second for rounded time stamps.
    private static final double LONGEST_FLASH_S = 0.26;
    private static final double LONGEST_PERIOD_S = 0.51;

    /** How many frames or flashes are searched at most, whatever frame rate a file claims. */
    private static final int MOST_SEARCHED = 128;

    /** A flash or a burst, with how far the picture jumps and comes back: the mean over all pixels, out of 255. */
    record Swing(Mark.Span span, double levels) {}

    /** A frame in small, and its mean colour as a picture of one pixel. */
    private record Thumbnail(Picture detail, Picture colour) {
        static Thumbnail of(Picture frame) {
            Picture detail = frame.scaledToFit(SIDE, SIDE);
            return new Thumbnail(detail, detail.scaledTo(1, 1));
        }

        double detailFrom(Thumbnail other) {
            return FrameDifference.between(detail, other.detail).mean();
        }

        double colourFrom(Thumbnail other) {
            return FrameDifference.between(colour, other.colour).mean();
        }
    }

    /** The change from one frame to the next, with the strongest flash that it is known to start. */
    private static final class Jump {
        private final double timeS;
        private final Thumbnail from;
        private final Thumbnail to;
        private final double detail;
        private final double colour;
        private double largestSince;
        private @Nullable Swing flash;

        Jump(double timeS, Thumbnail from, Thumbnail to) {
            this.timeS = timeS;
            this.from = from;
            this.to = to;
            this.detail = from.detailFrom(to);
            this.colour = from.colourFrom(to);
        }

        /**
         * Swaying to and fro also brings the detail back, so that counts only as far as both jumps are larger than those
         * between them. Motion hardly alters the mean colour, so its jumps count in full.
         */
        void seeLater(Jump back) {
            keepIfStronger(back, Math.min(colour, back.colour) - from.colourFrom(back.to));
            double standsOut = Math.min(detail, back.detail) - largestSince;
            if (standsOut > strongest()) {
                keepIfStronger(back, standsOut - from.detailFrom(back.to));
            }
            largestSince = Math.max(largestSince, back.detail);
        }

        private void keepIfStronger(Jump back, double levels) {
            if (levels > strongest()) {
                flash = new Swing(new Mark.Span(timeS, back.timeS), levels);
            }
        }

        private double strongest() {
            return flash == null ? 0 : flash.levels();
        }
    }

    private final Deque<Jump> recent = new ArrayDeque<>();
    private final List<Swing> flashes = new ArrayList<>();
    private @Nullable Thumbnail previous;

    /** Frames come in order. */
    void see(double timeS, Picture frame) {
        Thumbnail thumbnail = Thumbnail.of(frame);
        if (previous != null) {
            var jump = new Jump(timeS, previous, thumbnail);
            settleBefore(timeS - LONGEST_FLASH_S);
            recent.forEach(earlier -> earlier.seeLater(jump));
            recent.add(jump);
        }
        previous = thumbnail;
    }

    private void settleBefore(double timeS) {
        while (!recent.isEmpty() && (recent.getFirst().timeS < timeS || recent.size() > MOST_SEARCHED)) {
            Optional.ofNullable(recent.removeFirst().flash).ifPresent(flashes::add);
        }
    }

    /** The bursts in order of time, each as strong as its weakest flash. They may overlap. */
    List<Swing> finish() {
        settleBefore(Double.POSITIVE_INFINITY);
        List<Swing> bursts = new ArrayList<>();
        for (int middle = 0; middle < flashes.size(); middle++) {
            Swing before = strongestNeighbour(middle, -1);
            Swing after = strongestNeighbour(middle, 1);
            if (before != null && after != null) {
                double levels = Math.min(flashes.get(middle).levels(), Math.min(before.levels(), after.levels()));
                bursts.add(new Swing(
                        new Mark.Span(before.span().fromS(), after.span().toS()), levels));
            }
        }
        bursts.sort(Comparator.comparing(burst -> burst.span().fromS()));
        return bursts;
    }

    /** Of the flashes shortly before (-1) or after (1) one, leaving out those that overlap it. */
    private @Nullable Swing strongestNeighbour(int index, int direction) {
        Mark.Span own = flashes.get(index).span();
        Swing strongest = null;
        for (int step = 1; step <= MOST_SEARCHED; step++) {
            int other = index + step * direction;
            if (other < 0 || other >= flashes.size()) {
                break;
            }
            Swing flash = flashes.get(other);
            if (Math.abs(flash.span().fromS() - own.fromS()) > LONGEST_PERIOD_S) {
                break;
            }
            boolean apart = flash.span().toS() < own.fromS() || flash.span().fromS() > own.toS();
            if (apart && (strongest == null || flash.levels() > strongest.levels())) {
                strongest = flash;
            }
        }
        return strongest;
    }
}
