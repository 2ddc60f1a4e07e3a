package proofroom.app.review;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Result;

/**
 * A column of Review's table. {@link ItemColumns} lists them.
 *
 * @param heading a few letters, as the table is narrow
 * @param name the heading's tooltip
 * @param width in pixels; the first column also takes what the others leave
 * @param text what a cell shows, or where it has a graphic, what a screen reader says
 * @param order how a click on the heading sorts
 * @param graphic makes one for each cell; null for a column of text
 */
record ItemColumn(
        String heading,
        String name,
        double width,
        Function<Result, String> text,
        Comparator<Result> order,
        @Nullable Supplier<Graphic> graphic) {
    /** What a cell draws. The table reuses cells as it scrolls, so {@code show} is called with one row after another. */
    record Graphic(Node node, Consumer<@Nullable Result> show) {}

    ItemColumn(String heading, String name, double width, Function<Result, String> text, Comparator<Result> order) {
        this(heading, name, width, text, order, null);
    }

    ItemColumn drawnAs(Supplier<Graphic> drawing) {
        return new ItemColumn(heading, name, width, text, order, drawing);
    }
}
