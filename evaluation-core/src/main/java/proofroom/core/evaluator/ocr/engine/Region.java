package proofroom.core.evaluator.ocr.engine;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import proofroom.core.media.Picture;
import proofroom.core.model.Mark;

/**
 * A rectangle that may be tilted, given by its centre.
 *
 * @param angle of its width, in radians, clockwise from level
 */
record Region(double x, double y, double width, double height, double angle) {
    record Point(double x, double y) {}

    /** The smallest one that holds the points, to a degree. Of equals, the most level. */
    static Region around(List<Point> points) {
        return IntStream.rangeClosed(0, 89)
                .map(i -> i % 2 == 0 ? i / 2 : -(i + 1) / 2)
                .mapToObj(degrees -> around(points, Math.toRadians(degrees)))
                .min(Comparator.comparingDouble(region -> region.width * region.height))
                .orElseThrow();
    }

    private static Region around(List<Point> points, double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        var along = new DoubleSummaryStatistics();
        var across = new DoubleSummaryStatistics();
        for (Point point : points) {
            along.accept(point.x * cos + point.y * sin);
            across.accept(point.y * cos - point.x * sin);
        }
        double u = (along.getMin() + along.getMax()) / 2;
        double v = (across.getMin() + across.getMax()) / 2;
        return new Region(
                u * cos - v * sin,
                u * sin + v * cos,
                along.getMax() - along.getMin(),
                across.getMax() - across.getMin(),
                angle);
    }

    Region grownBy(double margin) {
        return new Region(x, y, width + 2 * margin, height + 2 * margin, angle);
    }

    /** The same place, read a quarter turn clockwise (1) or anticlockwise (-1). */
    Region turned(int direction) {
        return new Region(x, y, /* width= */ height, /* height= */ width, angle + direction * Math.PI / 2);
    }

    /** Where it would lie if the picture were turned back by a tilt that all its text shares. */
    Mark.Box levelled(double tilt) {
        double u = x * Math.cos(tilt) + y * Math.sin(tilt);
        double v = y * Math.cos(tilt) - x * Math.sin(tilt);
        return new Mark.Box(u - width / 2, v - height / 2, width, height);
    }

    /** The upright box round it, within the picture. */
    Mark.Box bounds(Picture picture) {
        double cos = Math.abs(Math.cos(angle));
        double sin = Math.abs(Math.sin(angle));
        double reachX = (width * cos + height * sin) / 2;
        double reachY = (width * sin + height * cos) / 2;
        double left = Math.max(0, Math.rint(x - reachX));
        double top = Math.max(0, Math.rint(y - reachY));
        double right = Math.min(picture.width(), Math.rint(x + reachX));
        double bottom = Math.min(picture.height(), Math.rint(y + reachY));
        return new Mark.Box(left, top, right - left, bottom - top);
    }

    /** Its part of a picture, set level, at the given size. */
    Picture cutFrom(Picture picture, int cutWidth, int cutHeight) {
        // Sampling sparsely would drop thin strokes, so large text is cut at its own size and then averaged.
        int columns = Math.max(cutWidth, (int) width);
        int rows = Math.max(cutHeight, (int) height);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        int[] argb = new int[columns * rows];
        for (int i = 0; i < argb.length; i++) {
            int row = i / columns;
            double u = ((i % columns + 0.5) / columns - 0.5) * width;
            double v = ((row + 0.5) / rows - 0.5) * height;
            argb[i] = sample(picture, x + u * cos - v * sin - 0.5, y + u * sin + v * cos - 0.5);
        }
        return new Picture(columns, rows, argb).scaledTo(cutWidth, cutHeight);
    }

    /** Bilinear, with the edge pixels repeated beyond the picture. */
    private static int sample(Picture picture, double x, double y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        int upper = mix(pixel(picture, left, top), pixel(picture, left + 1, top), x - left);
        int lower = mix(pixel(picture, left, top + 1), pixel(picture, left + 1, top + 1), x - left);
        return mix(upper, lower, y - top);
    }

    private static int pixel(Picture picture, int x, int y) {
        int column = Math.max(0, Math.min(picture.width() - 1, x));
        int row = Math.max(0, Math.min(picture.height() - 1, y));
        return picture.argb()[row * picture.width() + column];
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) ((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share + 0.5) << shift;
        }
        return mixed;
    }
}
