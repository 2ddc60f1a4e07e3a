package proofroom.app.review;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Latest;
import proofroom.app.ui.Rows;
import proofroom.core.model.Item;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Result;
import proofroom.core.model.Run;

/** The listed items and the selected one. Filtering and sorting happen in the background. */
final class ReviewModel {
    final ObjectProperty<ItemFilter> filter = new SimpleObjectProperty<>(ItemFilter.NONE);
    final ObjectProperty<Comparator<Result>> order =
            new SimpleObjectProperty<>(Comparator.comparingInt(Result::position));
    final Rows<Result> rows = new Rows<>();

    private final ReadOnlyObjectWrapper<@Nullable Selection> selection = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper noMatch = new ReadOnlyBooleanWrapper();
    private final OpenProject project;
    private final Latest listing = new Latest();
    private Predicate<Result> wanted = result -> true;

    /** @param index its place among the rows */
    record Selection(int index, Result result) {}

    private record Listing(List<Result> rows, int wantedIndex) {}

    ReviewModel(OpenProject project) {
        this.project = project;
        InvalidationListener relist = observable -> list();
        List.of(filter, order, project.resultsProperty()).forEach(source -> source.addListener(relist));
        project.focusProperty().subscribe(focus -> {
            if (focus != null) {
                Integer position = focus.position();
                wanted = result -> position == null || result.position() == position;
                filter.set(ItemFilter.of(focus));
                project.focusProperty().set(null);
            }
        });
        list();
    }

    /** Null where nothing is listed. */
    ReadOnlyObjectProperty<@Nullable Selection> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    /** The whole run has been read and nothing is listed. Until then, an empty list says nothing about the filter. */
    ReadOnlyBooleanProperty noMatchProperty() {
        return noMatch.getReadOnlyProperty();
    }

    void select(int index) {
        if (!rows.isEmpty()) {
            int within = Math.max(0, Math.min(rows.size() - 1, index));
            Item item = rows.get(within).item();
            wanted = result -> result.item().id().equals(item.id())
                    && Objects.equals(result.item().sample(), item.sample());
            selection.set(new Selection(within, rows.get(within)));
        }
    }

    void move(int by) {
        Selection current = selection.get();
        select(current == null ? 0 : current.index() + by);
    }

    /** The files of the items that are likely to be looked at next. */
    List<MediaRecord> upcoming(int index) {
        return IntStream.of(index + 1, index + 2, index - 1, index + 3)
                .filter(i -> i >= 0 && i < rows.size())
                .mapToObj(rows::get)
                .flatMap(result -> result.item().media().stream())
                .toList();
    }

    /** The same case stays selected through a new filter, new results and a change of run. */
    private void list() {
        Run run = project.runProperty().get();
        List<Result> all = project.resultsProperty().get();
        ItemFilter shown = filter.get();
        Comparator<Result> sorted = order.get();
        Predicate<Result> sought = wanted;
        listing.run(
                () -> {
                    List<Result> listed = run == null
                            ? List.of()
                            : all.stream().filter(shown.in(run)).sorted(sorted).toList();
                    return new Listing(listed, indexOf(sought, listed));
                },
                made -> {
                    List<Result> listed = made.rows();
                    // Somebody may have moved on meanwhile.
                    int index = sought.equals(wanted) ? made.wantedIndex() : indexOf(wanted, listed);
                    rows.replace(listed);
                    selection.set(listed.isEmpty() ? null : new Selection(index, listed.get(index)));
                    noMatch.set(listed.isEmpty() && run != null && all.size() >= run.size());
                });
    }

    private static int indexOf(Predicate<Result> sought, List<Result> listed) {
        return IntStream.range(0, listed.size())
                .filter(i -> sought.test(listed.get(i)))
                .findFirst()
                .orElse(0);
    }
}
