package proofroom.viewer.picture;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;

/**
 * Where a picture lies in a view, in the view's coordinates.
 *
 * @param density screen pixels to one unit of the view
 */
record Placement(double x, double y, double width, double height, double viewWidth, double viewHeight, double density) {
    /** Puts the given point of the picture, as shares of its sides, as near the view's middle as its edges allow. */
    static Placement around(Point2D middle, double width, double height, Region view, double density) {
        double x = start(middle.getX(), width, view.getWidth());
        double y = start(middle.getY(), height, view.getHeight());
        return new Placement(
                snap(x, density), snap(y, density), width, height, view.getWidth(), view.getHeight(), density);
    }

    private static double start(double middle, double length, double room) {
        return length <= room ? (room - length) / 2 : Math.max(room - length, Math.min(0, room / 2 - middle * length));
    }

    private static double snap(double position, double density) {
        return Math.rint(position * density) / density;
    }

    /** The nearest edge of a screen pixel. */
    double snap(double position) {
        return snap(position, density);
    }

    /** The point of the picture, as shares of its sides, that lies at a point of the view. */
    Point2D shareAt(double viewX, double viewY) {
        return new Point2D((viewX - x) / width, (viewY - y) / height);
    }

    boolean overflows() {
        return width > viewWidth + 1 || height > viewHeight + 1;
    }

    /** The part of the view that the picture covers. */
    Rectangle2D visible() {
        return new Rectangle2D(
                Math.max(0, x), Math.max(0, y), Math.min(width, viewWidth), Math.min(height, viewHeight));
    }
}
