package proofroom.app.review;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.app.project.OpenProject;
import proofroom.app.project.RunChooser;
import proofroom.app.ui.Stepwise;
import proofroom.app.ui.Ui;
import proofroom.core.model.Criterion;
import proofroom.core.model.Json;
import proofroom.core.model.Run;
import proofroom.viewer.Strings;
import proofroom.viewer.Thumbnail;

/** The left of Review: the run, the filter, and the items as a table or a contact sheet. */
final class Browser extends BorderPane {
    private static final Strings STRINGS = Strings.of(Browser.class);

    private final ReviewModel model;
    private final OpenProject project;
    private final ItemTable table;
    private @Nullable ContactSheet sheet;
    private final ComboBox<ItemFilter.Show> show =
            Ui.chooser(STRINGS.get("show"), value -> STRINGS.get("show." + Json.name(value)));
    private final ComboBox<String> criterion =
            Ui.chooser(STRINGS.get("criterion"), name -> name.isEmpty() ? STRINGS.get("criterion.any") : name);
    private final CustomTextField search = new CustomTextField();
    private final ToggleButton asSheet = Ui.named(
            Ui.styled(new ToggleButton("", new FontIcon(Feather.GRID)), Styles.BUTTON_ICON),
            STRINGS.get("sheet") + "   G");
    private final Label count = Ui.label("", "count");
    private List<String> criteria = List.of();
    private int revealed = -1;

    Browser(ReviewModel model, OpenProject project) {
        this.model = model;
        this.project = project;
        this.table = new ItemTable(model, project.library());
        show.getItems().setAll(ItemFilter.Show.values());
        show.setMinWidth(USE_PREF_SIZE);
        criterion.getItems().add("");
        search.setLeft(new FontIcon(Feather.SEARCH));
        search.setPromptText(STRINGS.get("search"));
        search.setAccessibleText(STRINGS.get("search"));
        search.setOnAction(event -> focusItems());
        model.filter.subscribe(this::showFilter);
        show.valueProperty().addListener((p, old, value) -> refilter(value, null, null));
        criterion.valueProperty().addListener((p, old, value) -> refilter(null, value, null));
        search.textProperty().addListener((p, old, value) -> refilter(null, null, value));
        Stepwise.inTurn(() -> project.runProperty().subscribe(this::showCriteria));
        model.rows.addListener((InvalidationListener) rows -> showCount());
        model.selectionProperty().subscribe(this::reveal);
        asSheet.setSelected(project.settings().flag("review.sheet"));
        VBox filters = Ui.styled(new VBox(6), "filters");
        setTop(filters);
        Stepwise.inTurn(() -> filters.getChildren().add(Ui.row(6, Ui.growing(new RunChooser(project)), asSheet)));
        Stepwise.inTurn(() -> filters.getChildren().add(Ui.row(6, show, Ui.growing(criterion))));
        Stepwise.inTurn(() -> filters.getChildren().add(search));
        Stepwise.inTurn(() -> {
            asSheet.selectedProperty().subscribe(this::layOut);
            if (!search.isFocused()) {
                focusItems();
            }
        });
        setBottom(count);
        setMinWidth(260);
    }

    ObservableValue<Boolean> sheetShown() {
        return asSheet.selectedProperty();
    }

    void toggleSheet() {
        asSheet.setSelected(!asSheet.isSelected());
    }

    void focusSearch() {
        if (search.getScene() == null) {
            Stepwise.inTurn(search::requestFocus);
        } else {
            search.requestFocus();
        }
    }

    void focusItems() {
        Optional.ofNullable(getCenter()).ifPresent(Node::requestFocus);
    }

    void checkThumbnailsAgain() {
        Stream.concat(Stream.of(table), Stream.ofNullable(sheet))
                .flatMap(list -> list.lookupAll(".thumbnail").stream())
                .forEach(node -> ((Thumbnail) node).checkAgain());
    }

    /** How far the up and down keys move. */
    int rowLength() {
        return sheet != null && asSheet.isSelected() ? sheet.columns() : 1;
    }

    private void layOut(boolean grid) {
        project.settings().put("review.sheet", grid);
        if (grid && sheet == null) {
            sheet = new ContactSheet(model, project.library());
            sheet.showCriteria(criteria);
        }
        setCenter(grid ? sheet : table);
        revealed = -1;
        Stepwise.inTurn(() -> reveal(model.selectionProperty().get()));
    }

    /** Only a new selection scrolls, so that results arriving don't pull the list from under somebody. */
    private void reveal(ReviewModel.@Nullable Selection selection) {
        if (selection != null && selection.index() != revealed) {
            revealed = selection.index();
            if (sheet != null && asSheet.isSelected()) {
                sheet.reveal(revealed);
            } else {
                table.reveal(revealed);
            }
        }
    }

    private void refilter(
            ItemFilter.@Nullable Show newShow, @Nullable String newCriterion, @Nullable String newSearch) {
        ItemFilter old = model.filter.get();
        ItemFilter wanted = new ItemFilter(
                requireNonNullElse(newShow, old.show()),
                requireNonNullElse(newCriterion, old.criterion()),
                requireNonNullElse(newSearch, old.search()));
        if (!wanted.equals(old)) {
            model.filter.set(wanted);
        }
    }

    private void showFilter(ItemFilter filter) {
        show.setValue(filter.show());
        criterion.setValue(filter.criterion());
        if (!search.getText().equals(filter.search())) {
            search.setText(filter.search());
        }
    }

    private void showCriteria(@Nullable Run run) {
        List<String> names = run == null
                ? List.of()
                : run.criteria().stream().map(Criterion::name).toList();
        if (!names.equals(criteria)) {
            criteria = names;
            String chosen = model.filter.get().criterion();
            criterion
                    .getItems()
                    .setAll(Stream.concat(Stream.of(""), names.stream()).toList());
            criterion.setValue(names.contains(chosen) ? chosen : "");
            table.showCriteria(names);
            if (sheet != null) {
                sheet.showCriteria(names);
            }
        }
    }

    private void showCount() {
        Run run = project.runProperty().get();
        boolean reading = run != null && project.resultsProperty().get().size() < run.size();
        count.setText(
                run == null
                        ? ""
                        : reading
                                ? STRINGS.get("reading", run.size())
                                : STRINGS.get("count", model.rows.size(), run.size()));
    }
}
