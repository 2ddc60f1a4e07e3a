package proofroom.app.review;

import static java.util.Objects.requireNonNullElseGet;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Ui;
import proofroom.core.model.Result;
import proofroom.viewer.MediaLibrary;
import proofroom.viewer.Strings;

/** The items as rows, with the columns that {@link ItemColumns} lists. */
final class ItemTable extends TableView<Result> {
    private static final Strings STRINGS = Strings.of(ItemTable.class);
    static final double ROW_HEIGHT = 48;
    private static final double SCROLL_BAR_WIDTH = 14;

    /** A column narrower than this is centred and has no padding. */
    private static final double NARROW = 40;

    private final MediaLibrary library;

    ItemTable(ReviewViewModel model, MediaLibrary library) {
        super(model.rows);
        this.library = library;
        getStyleClass().addAll("items", Tweaks.EDGE_TO_EDGE);
        setAccessibleText(STRINGS.get("items"));
        setFixedCellSize(ROW_HEIGHT);

        setPlaceholder(Ui.paragraph(STRINGS.get("none"), Styles.TEXT_MUTED));
        getPlaceholder().visibleProperty().bind(model.noMatchProperty());
        showCriteria(List.of());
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
        widthProperty().subscribe(width -> fitFirstColumn());
    }

    void showCriteria(List<String> criteria) {
        List<ItemColumn> wanted = ItemColumns.all(criteria, library);
        // A column that stays is kept, and with it the sorting by it.
        Map<String, TableColumn<Result, ?>> kept = new HashMap<>();
        getColumns().forEach(column -> kept.put(column.getId(), column));
        getColumns()
                .setAll(wanted.stream()
                        .<TableColumn<Result, ?>>map(
                                column -> requireNonNullElseGet(kept.get(id(column)), () -> tableColumn(column)))
                        .toList());
        fitFirstColumn();
    }

    private void selected(ReviewViewModel.@Nullable Selection selection) {
        if (selection != null) {
            getSelectionModel().clearAndSelect(selection.index());
        }
    }

    private void fitFirstColumn() {
        double others =
                getColumns().stream().skip(1).mapToDouble(TableColumn::getWidth).sum();
        getColumns().get(0).setPrefWidth(getWidth() - others - SCROLL_BAR_WIDTH);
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

    private static String id(ItemColumn column) {
        return column.heading() + " " + column.name();
    }

    private static TableColumn<Result, Result> tableColumn(ItemColumn described) {
        TableColumn<Result, Result> column = new TableColumn<>();
        column.setId(id(described));
        column.setGraphic(Ui.named(Ui.whole(described.heading()), described.name()));
        column.setMinWidth(described.width());
        column.setPrefWidth(described.width());
        column.setReorderable(false);
        column.setComparator(described.order());
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(owner -> new ItemCell(described));
        if (described.width() < NARROW) {
            column.getStyleClass().add("status");
        }
        return column;
    }

    private static final class ItemCell extends TableCell<Result, Result> {
        private final ItemColumn column;
        private final ItemColumn.@Nullable Graphic graphic;

        ItemCell(ItemColumn column) {
            this.column = column;
            this.graphic = column.graphic() == null ? null : column.graphic().get();
        }

        @Override
        protected void updateItem(@Nullable Result result, boolean empty) {
            super.updateItem(result, empty);
            String text = result == null ? null : column.text().apply(result);
            setAccessibleText(text);
            if (graphic == null) {
                setText(text);
            } else {
                graphic.show().accept(result);
                graphic.node().setVisible(result != null);
                setGraphic(graphic.node());
            }
        }
    }
}
