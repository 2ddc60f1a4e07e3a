package proofroom.app.demo;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Iterator;
import java.util.List;

/** Capital letters drawn as strokes, so that the demo needs no font and looks the same on every machine. */
final class Lettering {
    private static final int HEIGHT = 10;
    private static final double GAP = 3.4;

    /** From A to Z, on a grid 10 high. A stroke is points joined by lines; one marked ~ is a curve's control point. */
    private static final List<String> LETTERS = List.of(
            "0,10 4,0 8,10 | 1.4,7 6.6,7",
            "0,4.8 3.5,4.8 ~6,4.8 6,2.4 ~6,0 3.5,0 0,0 0,10 3.8,10 ~6.6,10 6.6,7.4 ~6.6,4.8 3.5,4.8",
            "7.6,1.8 ~6.6,0 4.2,0 ~0,0 0,5 ~0,10 4.2,10 ~6.6,10 7.6,8.2",
            "0,5 0,0 3,0 ~7.4,0 7.4,5 ~7.4,10 3,10 0,10 0,5",
            "6,0 0,0 0,10 6,10 | 0,4.9 5.4,4.9",
            "6,0 0,0 0,10 | 0,5 5.2,5",
            "7.6,1.7 ~6.6,0 4.3,0 ~0,0 0,5 ~0,10 4.3,10 ~6.6,10 7.9,8.6 7.9,5.4 4.8,5.4",
            "0,0 0,10 | 7,0 7,10 | 0,4.9 7,4.9",
            "0,0 0,10",
            "4.6,0 4.6,7.2 ~4.6,10 2.2,10 ~0.2,10 0,8",
            "0,0 0,10 | 6.4,0 0,6.2 | 2.4,4.2 6.8,10",
            "0,0 0,10 5.6,10",
            "0,10 0,0 4.5,9.6 9,0 9,10",
            "0,10 0,0 7,10 7,0",
            "4.3,0 ~0,0 0,5 ~0,10 4.3,10 ~8.6,10 8.6,5 ~8.6,0 4.3,0",
            "0,10 0,0 3.5,0 ~6.4,0 6.4,2.9 ~6.4,5.8 3.5,5.8 0,5.8",
            "4.3,0 ~0,0 0,5 ~0,10 4.3,10 ~8.6,10 8.6,5 ~8.6,0 4.3,0 | 5,7.4 8.6,10.6",
            "0,10 0,0 3.6,0 ~6.4,0 6.4,2.7 ~6.4,5.4 3.6,5.4 0,5.4 | 3.6,5.4 6.8,10",
            "6.3,1.6 ~5.6,0 3.3,0 ~0.3,0 0.3,2.5 ~0.3,4.2 3.3,4.9 ~6.6,5.6 6.6,7.5 ~6.6,10 3.4,10 ~0.7,10 0,8.2",
            "0,0 7.4,0 | 3.7,0 3.7,10",
            "0,0 0,6.4 ~0,10 3.5,10 ~7,10 7,6.4 7,0",
            "0,0 3.8,10 7.6,0",
            "0,0 2.7,10 5.6,0.4 8.5,10 11.2,0",
            "0,0 7,10 | 7,0 0,10",
            "0,0 3.7,5.6 7.4,0 | 3.7,5.6 3.7,10",
            "0.3,0 6.7,0 0,10 7,10");

    private Lettering() {}

    /** The outline of a word whose letters are that many pixels high. */
    static Shape centred(String word, double x, double y, double height) {
        Path2D strokes = new Path2D.Double();
        double left = 0;
        for (int i = 0; i < word.length(); i++) {
            Shape letter = strokesOf(LETTERS.get(word.charAt(i) - 'A'));
            strokes.append(letter.getPathIterator(AffineTransform.getTranslateInstance(left, 0)), false);
            left += letter.getBounds2D().getMaxX() + GAP;
        }
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.scale(height / HEIGHT, height / HEIGHT);
        place.translate(-(left - GAP) / 2, -HEIGHT / 2.0);
        var pen = new BasicStroke((float) (height * 0.16), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        return pen.createStrokedShape(place.createTransformedShape(strokes));
    }

    private static Shape strokesOf(String letter) {
        Path2D path = new Path2D.Double();
        for (String stroke : letter.split(" \\| ", -1)) {
            Iterator<String> points = List.of(stroke.split(" ", -1)).iterator();
            Point2D start = point(points.next());
            path.moveTo(start.getX(), start.getY());
            while (points.hasNext()) {
                String next = points.next();
                Point2D control = point(next);
                Point2D end = next.startsWith("~") ? point(points.next()) : control;
                path.quadTo(control.getX(), control.getY(), end.getX(), end.getY());
            }
        }
        return path;
    }

    private static Point2D point(String text) {
        String[] parts = text.replace("~", "").split(",", -1);
        return new Point2D.Double(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
    }
}
