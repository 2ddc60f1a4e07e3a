package proofroom.app.compare;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import proofroom.app.task.TaskRunner;
import proofroom.app.task.TaskSlot;
import proofroom.app.ui.ListCells;
import proofroom.app.ui.ReplaceableList;
import proofroom.app.ui.Ui;
import proofroom.core.decision.CasePair;
import proofroom.core.decision.Change;
import proofroom.core.decision.Comparison;
import proofroom.core.model.Json;
import proofroom.viewer.Strings;

/** The shared cases, regressions first, over all criteria or by one. */
final class CaseList extends VBox {
    private static final Strings STRINGS = Strings.of(CaseList.class);
    private static final String ALL = "";

    private final ComboBox<String> criterion =
            Ui.chooser(STRINGS.get("criterion"), name -> name.isEmpty() ? STRINGS.get("all") : name);
    private final ReplaceableList<CasePair> rows = new ReplaceableList<>();
    private final ListView<CasePair> list = new ListView<>(rows);
    private final Label count = Ui.paragraph("", "count");
    private final TaskSlot sorting;
    private List<CasePair> cases = List.of();

    CaseList(TaskRunner tasks) {
        sorting = tasks.newSlot();
        criterion.setMaxWidth(Double.MAX_VALUE);
        criterion.valueProperty().subscribe(this::sort);
        list.setAccessibleText(STRINGS.get("cases"));
        list.getStyleClass().addAll("runs", "cases", Tweaks.EDGE_TO_EDGE);
        ListCells.draw(list, this::row, pair -> pair.id() + ", " + word(pair.trend(counted())));
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Ui.styled(new VBox(criterion), "filters"), list, count);
        setMinWidth(200);
    }

    void show(Comparison comparison) {
        cases = comparison.cases();
        List<String> names = Stream.concat(
                        Stream.of(ALL), comparison.changes().stream().map(Change::criterion))
                .toList();
        if (!names.equals(criterion.getItems())) {
            criterion.getItems().setAll(names);
            criterion.setValue(ALL);
        }
        sort();
    }

    ReadOnlyObjectProperty<CasePair> selectedProperty() {
        return list.getSelectionModel().selectedItemProperty();
    }

    void move(int by) {
        int index =
                Math.max(0, Math.min(rows.size() - 1, list.getSelectionModel().getSelectedIndex() + by));
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - 2));
    }

    private void sort() {
        List<CasePair> all = cases;
        Predicate<String> counted = counted();
        String kept =
                Optional.ofNullable(selectedProperty().get()).map(CasePair::id).orElse(null);
        sorting.<Map<CasePair.Trend, List<CasePair>>>run(
                () -> all.stream().collect(groupingBy(pair -> pair.trend(counted), TreeMap::new, Collectors.toList())),
                byTrend -> {
                    List<CasePair> sorted =
                            byTrend.values().stream().flatMap(List::stream).toList();
                    if (!sorted.equals(rows)) {
                        rows.replace(sorted);
                        int index = Math.max(
                                0, sorted.stream().map(CasePair::id).toList().indexOf(kept));
                        list.getSelectionModel().clearAndSelect(index);
                        list.scrollTo(Math.max(0, index - 2));
                    }
                    list.refresh();
                    count.setText(byTrend.entrySet().stream()
                            .map(group -> word(group.getKey()) + " "
                                    + group.getValue().size())
                            .collect(joining(" · ")));
                });
    }

    private Predicate<String> counted() {
        String chosen = requireNonNullElse(criterion.getValue(), ALL);
        return name -> chosen.isEmpty() || name.equals(chosen);
    }

    private static String word(CasePair.Trend trend) {
        return STRINGS.get("trend." + Json.name(trend));
    }

    private Node row(CasePair pair) {
        CasePair.Trend trend = pair.trend(counted());
        String style =
                switch (trend) {
                    case REGRESSED -> Styles.DANGER;
                    case IMPROVED -> Styles.SUCCESS;
                    case UNKNOWN -> Styles.WARNING;
                    case TIED -> "quiet";
                };
        return Ui.row(8, Ui.growing(Ui.label(pair.id())), Ui.badge(word(trend), style));
    }
}
