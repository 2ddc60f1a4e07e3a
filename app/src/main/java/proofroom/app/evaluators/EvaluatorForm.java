package proofroom.app.evaluators;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.CriterionSettings;
import proofroom.core.evaluator.judge.server.Provider;
import proofroom.core.evaluator.judge.server.ServerSettings;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.settings.Setting;
import proofroom.core.settings.ValueType;
import proofroom.viewer.Strings;

/** One evaluator's settings as fields, made from their declarations. A key whose field is untouched stays as written. */
final class EvaluatorForm extends VBox {
    private static final Strings STRINGS = Strings.of(EvaluatorForm.class);
    private static final Field NAME = Field.of(CriterionSettings.NAME);

    /** @param fold null in the group that always shows */
    private record Row(
            FieldInput input, JsonNode start, @Nullable TitledPane fold) {}

    private final EvaluatorDraft draft;
    private final Runnable listModels;
    private final Map<Field, Row> rows = new LinkedHashMap<>();

    EvaluatorForm(EvaluatorDraft draft, Runnable listModels) {
        super(10);
        setPadding(new Insets(0, 18, 12, 4));
        this.draft = draft;
        this.listModels = listModels;
        Label title = Ui.label(Strings.say(draft.type().title()), "heading");
        getChildren()
                .add(new VBox(4, title, Ui.paragraph(Strings.say(draft.type().summary()), Styles.TEXT_MUTED)));
        FieldGroup.of(draft.type()).forEach(group -> getChildren().add(group(group)));
        // Labels, acceptance and release rules all go by the name.
        control(NAME).setDisable(!draft.isNew());
        if (rows.containsKey(Field.of(ServerSettings.PROVIDER))) {
            ((ComboBox<?>) control(Field.of(ServerSettings.PROVIDER)))
                    .valueProperty()
                    .subscribe(this::showDefaultsOf);
        }
    }

    EvaluatorDraft draft() {
        return draft;
    }

    /** @throws SetupException where a field makes no sense */
    ObjectNode entry() {
        ObjectNode entry = draft.entry().deepCopy();
        rows.forEach((field, row) -> {
            JsonNode value = row.input().value().get();
            if (!value.equals(row.start())) {
                field.write(entry, value);
            }
        });
        return entry;
    }

    boolean isChanged() {
        try {
            return !entry().equals(draft.entry());
        } catch (SetupException e) {
            return true;
        }
    }

    @SuppressWarnings("unchecked") // FieldInput makes this control.
    void offerModels(List<String> models) {
        ComboBox<String> box = (ComboBox<String>) control(Field.of(ServerSettings.MODEL));
        String typed = box.getEditor().getText();
        box.getItems().setAll(models);
        box.setValue(typed.isBlank() && !models.isEmpty() ? models.get(0) : typed);
        if (models.size() > 1) {
            box.show();
        }
    }

    /** Marks the field that a mistake's path leads to or into (a section's first), unfolds it, and returns its control. */
    Optional<Node> mark(List<String> path) {
        return rows.entrySet().stream()
                .filter(row -> startsWith(row.getKey().path(), path)
                        || startsWith(path, row.getKey().path()))
                .findFirst()
                .map(row -> mark(row.getValue()));
    }

    private static boolean startsWith(List<String> path, List<String> start) {
        return Collections.indexOfSubList(path, start) == 0;
    }

    private static Node mark(Row row) {
        if (row.fold() != null) {
            row.fold().setExpanded(true);
        }
        Node control = row.input().control();
        control.pseudoClassStateChanged(Styles.STATE_DANGER, true);
        control.requestFocus();
        return control;
    }

    void clearMarks() {
        rows.values().forEach(row -> row.input().control().pseudoClassStateChanged(Styles.STATE_DANGER, false));
    }

    void focusName() {
        Platform.runLater(control(NAME)::requestFocus);
    }

    private Node control(Field field) {
        return requireNonNull(rows.get(field)).input().control();
    }

    private void showDefaultsOf(Object chosenProvider) {
        Provider provider = Json.MAPPER.convertValue(chosenProvider, Provider.class);
        ((TextField) control(Field.of(ServerSettings.BASE_URL)))
                .setPromptText(provider.baseUrl().orElse(STRINGS.get("prompt.base_url")));
        ((TextField) control(Field.of(ServerSettings.API_KEY_ENV)))
                .setPromptText(provider.keyVariable().orElse(""));
    }

    private Node group(FieldGroup group) {
        if (group.title().isEmpty()) {
            return grid(group, null);
        }
        TitledPane fold = new TitledPane();
        fold.setText(Strings.say(group.title()));
        fold.setContent(grid(group, fold));
        fold.setExpanded(group.fields().stream()
                .anyMatch(field -> !field.in(draft.entry()).isMissingNode()));
        fold.setAnimated(false);
        fold.getStyleClass().add(Styles.DENSE);
        return fold;
    }

    private GridPane grid(FieldGroup group, @Nullable TitledPane fold) {
        GridPane grid = new GridPane(12, 10);
        ColumnConstraints inputs = new ColumnConstraints(0, 300, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        grid.getColumnConstraints().addAll(new ColumnConstraints(200), inputs);
        if (!group.help().isEmpty()) {
            grid.add(Ui.paragraph(Strings.say(group.help()), Styles.TEXT_MUTED), 0, 0, 2, 1);
        }
        for (Field field : group.fields()) {
            FieldInput input = FieldInput.of(field.setting(), field.in(draft.entry()));
            rows.put(field, new Row(input, input.value().get(), fold));
            input.control().setId(String.join("-", field.path()));
            grid.addRow(
                    grid.getRowCount(),
                    label(field.setting(), input.control()),
                    cell(field.setting(), input.control()));
        }
        return grid;
    }

    private static Label label(Setting<?> setting, Node control) {
        Label label = Ui.paragraph(Strings.say(setting.label()));
        label.setLabelFor(control);
        label.setPadding(new Insets(control instanceof CheckBox ? 0 : 8, 0, 0, 0));
        GridPane.setValignment(label, VPos.TOP);
        control.setAccessibleText(label.getText());
        return label;
    }

    /** The control, with what belongs beside it and under it. */
    private Node cell(Setting<?> setting, Node control) {
        ValueType.Control kind = setting.type().control();
        VBox cell =
                new VBox(3, kind == ValueType.Control.MODEL ? withListButton(control) : withRange(setting, control));
        Message help = kind == ValueType.Control.LINES
                ? setting.help().then(Message.of("Write one on each line."))
                : setting.help();
        if (!setting.whenAbsent().isEmpty()) {
            // Only a whole line has room for the phrase inside it.
            if (kind == ValueType.Control.LINE) {
                ((TextField) control).setPromptText(Strings.say(setting.whenAbsent()));
            } else {
                help = help.then(Message.of("Default: %s.", setting.whenAbsent()));
            }
        }
        if (!help.isEmpty() && (draft.isNew() || !setting.equals(NAME.setting()))) {
            cell.getChildren().add(Ui.paragraph(Strings.say(help), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
        }
        return cell;
    }

    private static Node withRange(Setting<?> setting, Node control) {
        String range = setting.type().range();
        return range.isEmpty() ? control : Ui.row(8, control, Ui.label(range, Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    }

    private Node withListButton(Node model) {
        Button list = Ui.button(STRINGS.get("models.list"), null, listModels);
        list.setId("list-models");
        HBox.setHgrow(model, Priority.ALWAYS);
        return new HBox(6, model, list);
    }
}
