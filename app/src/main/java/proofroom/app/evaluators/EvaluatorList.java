package proofroom.app.evaluators;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.app.ui.MenuCommand;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.RubricReview;
import proofroom.core.model.Criterion;
import proofroom.core.project.EvaluatorTypes;
import proofroom.viewer.Strings;

/** The project's evaluators, with the menu that adds one. */
final class EvaluatorList extends VBox {
    private static final Strings STRINGS = Strings.of(EvaluatorList.class);

    private final ListView<Criterion> list = new ListView<>();
    private boolean showing;

    /** Each callback hears only what the person asked for. */
    EvaluatorList(Consumer<String> editCriterion, Consumer<EvaluatorType> addType) {
        super(8);
        MenuButton add = new MenuButton(STRINGS.get("dialog.add"), new FontIcon(Feather.PLUS));
        add.setId("add-evaluator");
        add.setMaxWidth(Double.MAX_VALUE);
        for (EvaluatorType type : EvaluatorTypes.ALL) {
            add.getItems()
                    .add(MenuCommand.of(Strings.say(type.title()), () -> addType.accept(type))
                            .menuItem());
            if (type.equals(RubricReview.TYPE)) {
                add.getItems().add(new SeparatorMenuItem());
            }
        }
        list.setAccessibleText(STRINGS.get("dialog.list"));
        list.setPlaceholder(Ui.label(STRINGS.get("dialog.none"), Styles.TEXT_MUTED));
        list.setFixedCellSize(48);
        list.setCellFactory(view -> new Row());
        list.getSelectionModel().selectedItemProperty().addListener((property, before, chosen) -> {
            if (chosen != null && !showing) {
                // The answer may move the selection back, which can't be done while it is changing.
                Platform.runLater(() -> editCriterion.accept(chosen.name()));
            }
        });
        setVgrow(list, Priority.ALWAYS);
        setMinWidth(220);
        setMaxWidth(220);
        getChildren().addAll(add, list);
    }

    /** @param chosen null while a new one is being written */
    void show(List<Criterion> criteria, @Nullable String chosen) {
        showing = true;
        if (!list.getItems().equals(criteria)) {
            list.getItems().setAll(criteria);
        }
        list.getSelectionModel()
                .select(criteria.stream().map(Criterion::name).toList().indexOf(requireNonNullElse(chosen, "")));
        showing = false;
    }

    private static final class Row extends ListCell<Criterion> {
        Row() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Criterion criterion, boolean empty) {
            super.updateItem(criterion, empty);
            if (criterion == null) {
                setGraphic(null);
                return;
            }
            VBox lines = new VBox(
                    Ui.label(criterion.name()),
                    Ui.label(EvaluatorTitles.of(criterion), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
            lines.setAlignment(Pos.CENTER_LEFT);
            setGraphic(lines);
            setAccessibleText(criterion.name());
        }
    }
}
