package proofroom.app.review;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.app.project.RunChooser;
import proofroom.app.settings.UserSettings;
import proofroom.app.ui.Ui;
import proofroom.core.model.Criterion;
import proofroom.core.model.Json;
import proofroom.core.model.Run;
import proofroom.viewer.MediaLibrary;
import proofroom.viewer.Strings;
import proofroom.viewer.Thumbnail;

/** The left of Review: the run, the filter, and the items as a table or a contact sheet. */
final class ItemBrowser extends BorderPane {
    private static final Strings STRINGS = Strings.of(ItemBrowser.class);

    private final ReviewViewModel model;
    private final MediaLibrary library;
    private final UserSettings settings;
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
    private boolean mustScroll;

    ItemBrowser(ReviewViewModel model, MediaLibrary library, UserSettings settings) {
        this.model = model;
        this.library = library;
        this.settings = settings;
        this.table = new ItemTable(model, library);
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
        model.runProperty().subscribe(this::showCriteria);
        model.rows.addListener((InvalidationListener) rows -> showCount());
        model.selectionProperty().subscribe(this::reveal);
        asSheet.setSelected(settings.flag("review.sheet"));
        RunChooser run = new RunChooser(STRINGS.get("run"), model.runs(), model.runProperty(), model::chooseRun);
        setTop(Ui.styled(
                new VBox(6, Ui.row(6, Ui.growing(run), asSheet), Ui.row(6, show, Ui.growing(criterion)), search),
                "filters"));
        asSheet.selectedProperty().subscribe(this::layOut);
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
        search.requestFocus();
    }

    void focusItems() {
        getCenter().requestFocus();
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
        settings.put("review.sheet", grid);
        if (grid && sheet == null) {
            sheet = new ContactSheet(model, library);
            sheet.showCriteria(criteria);
        }
        setCenter(grid ? sheet : table);
        revealed = -1;
        reveal(model.selectionProperty().get());
    }

    /** Only a new selection scrolls, so that results arriving don't pull the list from under somebody. */
    private void reveal(ReviewViewModel.@Nullable Selection selection) {
        if (selection != null && selection.index() != revealed) {
            revealed = selection.index();
            mustScroll = true;
            requestLayout();
        }
    }

    /** A list can scroll to a row only once it knows its size, which a new one learns here. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (mustScroll
                && getCenter() instanceof Region list
                && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            mustScroll = false;
            list.layout();
            flow.scrollTo(revealed / rowLength());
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
        Run run = model.runProperty().get();

        count.setText(
                run == null
                        ? ""
                        : model.isReading()
                                ? STRINGS.get("reading", run.size())
                                : STRINGS.get("count", model.rows.size(), run.size()));
    }
}
