package proofroom.viewer.picture;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Colours for amounts, from black through violet and orange to pale yellow. They get lighter all the way. */
public final class HeatMapColours {
    private static final List<Color> STOPS = Stream.of("#000000", "#31145f", "#8c2981", "#e0504f", "#fca636", "#fffbc8")
            .map(Color::web)
            .toList();
    private static final int[] RAMP =
            IntStream.range(0, 256).map(HeatMapColours::blend).toArray();

    private HeatMapColours() {}

    /** @param amount from 0 to 1 */
    public static int argb(double amount) {
        return RAMP[(int) (Math.max(0, Math.min(1, amount)) * 255)];
    }

    private static int blend(int level) {
        double place = level / 256.0 * (STOPS.size() - 1);
        Color color = STOPS.get((int) place).interpolate(STOPS.get((int) place + 1), place % 1);
        return 0xFF000000
                | (int) (color.getRed() * 255) << 16
                | (int) (color.getGreen() * 255) << 8
                | (int) (color.getBlue() * 255);
    }
}
