package proofroom.app.review;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Exhibits;
import proofroom.app.ui.StatusIcon;
import proofroom.app.ui.Statuses;
import proofroom.app.ui.Stepwise;
import proofroom.app.ui.Ui;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.system.files.FolderListing;
import proofroom.viewer.MediaLibrary;
import proofroom.viewer.Strings;
import proofroom.viewer.Thumbnail;

/** The items as rows: a thumbnail, the name, and a numbered column for each criterion. */
final class ItemTable extends TableView<Result> {
    private static final Strings STRINGS = Strings.of(ItemTable.class);
    private static final double ROW_HEIGHT = 48;
    private static final double STATUS_WIDTH = 30;

    private final MediaLibrary library;
    private List<String> criteria = List.of();
    private int revealed;
    private boolean unfolded;

    ItemTable(ReviewModel model, MediaLibrary library) {
        super(model.rows);
        this.library = library;
        getStyleClass().addAll("items", Tweaks.EDGE_TO_EDGE);
        setAccessibleText(STRINGS.get("items"));
        setFixedCellSize(ROW_HEIGHT);
        Stepwise.unfold(this, 2 * ROW_HEIGHT);
        maxHeightProperty().subscribe(this::requestLayout);
        setPlaceholder(Ui.paragraph(STRINGS.get("none"), Styles.TEXT_MUTED));
        getPlaceholder().visibleProperty().bind(model.noMatchProperty());
        getColumns().add(nameColumn());
        setSortPolicy(table -> {
            model.order.set(order());
            return true;
        });
        setRowFactory(table -> {
            TableRow<Result> row = new TableRow<>();
            row.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (!row.isEmpty()) {
                    model.select(row.getIndex());
                }
                requestFocus();
                event.consume();
            });
            return row;
        });
        model.selectionProperty().subscribe(this::selected);
        widthProperty().subscribe(this::fitName);
    }

    void showCriteria(List<String> names) {
        if (!names.equals(criteria)) {
            criteria = names;
            getColumns().remove(1, getColumns().size());
            for (int i = 0; i < names.size(); i++) {
                getColumns().add(statusColumn(String.valueOf(i + 1), names.get(i)));
            }
            fitName();
        }
    }

    /** Scrolls no further than it takes to show a row, which is not known until the list has unfolded. */
    void reveal(int index) {
        revealed = index;
        if (unfolded && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(index);
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (!unfolded && getMaxHeight() == Double.MAX_VALUE) {
            unfolded = true;
            // The rows learn how much room they have only in their own layout, which would come after this one.
            if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.layout();
                flow.scrollTo(revealed);
            }
        }
    }

    private void selected(ReviewModel.@Nullable Selection selection) {
        if (selection != null) {
            getSelectionModel().clearAndSelect(selection.index());
        }
    }

    private void fitName() {
        double scrollBar = 14;
        getColumns().get(0).setPrefWidth(Math.max(150, getWidth() - criteria.size() * STATUS_WIDTH - scrollBar));
    }

    @SuppressWarnings("unchecked") // Every column's values are whole results.
    private Comparator<Result> order() {
        return getSortOrder().stream()
                .map(column -> {
                    Comparator<Result> ascending = (Comparator<Result>) column.getComparator();
                    return column.getSortType() == TableColumn.SortType.ASCENDING ? ascending : ascending.reversed();
                })
                .reduce(Comparator::thenComparing)
                .orElse(Comparator.comparingInt(Result::position));
    }

    private TableColumn<Result, Result> nameColumn() {
        TableColumn<Result, Result> column = column(
                STRINGS.get("item"),
                Comparator.comparing(
                        result -> FolderListing.naturalKey(result.item().name())));
        column.setCellFactory(c -> new TableCell<>() {
            private final Thumbnail thumbnail = new Thumbnail(library, ROW_HEIGHT - 8);
            private final Label id = Ui.label("");
            private final Label sample = Ui.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
            private final HBox content = Ui.row(8, thumbnail, Ui.styled(new VBox(id, sample), "item-name"));

            @Override
            protected void updateItem(@Nullable Result result, boolean empty) {
                super.updateItem(result, empty);
                thumbnail.show(result == null ? null : Exhibits.cover(result.item()));
                setGraphic(content);
                content.setVisible(result != null);
                if (result != null) {
                    id.setText(result.item().id());
                    sample.setText(result.item().sample());
                    Ui.showIf(sample, result.item().sample() != null);
                    setAccessibleText(result.item().name());
                }
            }
        });
        return column;
    }

    /** Sorts failures first, and then by score. */
    private static TableColumn<Result, Result> statusColumn(String number, String criterion) {
        Comparator<Verdict> worstFirst = Comparator.<Verdict, Boolean>comparing(verdict -> !verdict.failed())
                .thenComparing(verdict -> verdict.cause() == null)
                .thenComparing(Verdict::status)
                .thenComparing(verdict -> requireNonNullElse(verdict.score(), 0.0));
        TableColumn<Result, Result> column =
                column("", Comparator.comparing(result -> result.verdict(criterion), worstFirst));
        column.setGraphic(Ui.named(Ui.whole(number), criterion));
        column.getStyleClass().add("status");
        column.setPrefWidth(STATUS_WIDTH);
        column.setResizable(false);
        column.setCellFactory(c -> new TableCell<>() {
            private final StatusIcon icon = new StatusIcon();

            @Override
            protected void updateItem(@Nullable Result result, boolean empty) {
                super.updateItem(result, empty);
                setGraphic(icon);
                icon.setVisible(result != null);
                if (result != null) {
                    icon.show(result.verdict(criterion));
                }
                setAccessibleText(result == null ? null : criterion + ": " + Statuses.word(result.verdict(criterion)));
            }
        });
        return column;
    }

    private static TableColumn<Result, Result> column(String heading, Comparator<Result> order) {
        TableColumn<Result, Result> column = new TableColumn<>(heading);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setComparator(order);
        column.setReorderable(false);
        return column;
    }
}
