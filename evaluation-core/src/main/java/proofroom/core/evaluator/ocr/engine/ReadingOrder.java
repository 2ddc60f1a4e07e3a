package proofroom.core.evaluator.ocr.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import proofroom.core.model.Mark;

/** Rows from the top, and each row from the left. */
final class ReadingOrder {
    private ReadingOrder() {}

    static <T> List<T> sorted(List<T> pieces, Function<T, Mark.Box> box) {
        List<T> fromTop = new ArrayList<>(pieces);
        fromTop.sort(Comparator.comparingDouble(piece -> middle(box.apply(piece))));
        List<List<T>> rows = new ArrayList<>();
        List<T> row = List.of();
        for (T piece : fromTop) {
            if (row.isEmpty() || !level(box.apply(row.get(0)), box.apply(piece))) {
                row = new ArrayList<>();
                rows.add(row);
            }
            row.add(piece);
        }
        Comparator<T> fromLeft =
                Comparator.comparingDouble(piece -> box.apply(piece).x());
        return rows.stream().flatMap(each -> each.stream().sorted(fromLeft)).toList();
    }

    private static boolean level(Mark.Box one, Mark.Box other) {
        return Math.abs(middle(one) - middle(other)) < Math.min(one.height(), other.height()) / 2;
    }

    private static double middle(Mark.Box box) {
        return box.y() + box.height() / 2;
    }
}
