package proofroom.app.evaluators;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.judge.server.Provider;
import proofroom.core.model.Json;
import proofroom.core.model.SetupException;
import proofroom.core.textfile.Names;
import proofroom.viewer.Strings;

/** One evaluator's settings as fields. Keys that it has no field for, or whose field is untouched, stay as written. */
final class EvaluatorForm extends VBox {
    private static final Strings STRINGS = Strings.of(EvaluatorForm.class);
    private static final Pattern PLACE = Pattern.compile("^proofroom\\.ya?ml, line \\d+: ");
    private static final Field NAME = Field.of("criterion", Field.Kind.TEXT);
    private static final Set<String> HINTED =
            Set.of("criterion", "api_key_env", "scale", "pass_at", "video_frames", "question");

    private record Row(Field field, FieldInput input, JsonNode start) {}

    private final ObjectNode original;
    private final boolean isNew;
    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final Runnable listModels;

    EvaluatorForm(ObjectNode original, boolean isNew, Runnable listModels) {
        super(10);
        setPadding(new Insets(0, 18, 12, 4));
        this.original = original;
        this.isNew = isNew;
        this.listModels = listModels;
        List<Forms.Group> groups = Forms.of(type());
        Label title = Ui.label(Forms.title(type()), "heading");
        Label about = Ui.paragraph(STRINGS.get(groups.isEmpty() ? "about.none" : "about." + type()), Styles.TEXT_MUTED);
        getChildren().addAll(new VBox(4, title, about), grid(List.of(NAME)));
        groups.forEach(group -> getChildren().add(section(group)));
        // Labels, acceptance and release rules all go by the name.
        control(NAME.key()).setDisable(!isNew);
        if (type().equals(Forms.JUDGE)) {
            ((ComboBox<?>) control("provider")).valueProperty().subscribe(this::hintAt);
        }
    }

    String type() {
        return original.path("type").asText();
    }

    /** The criterion that saving replaces; null where it adds one. */
    @Nullable
    String replaces() {
        return isNew ? null : Names.tidy(NAME.in(original).asText());
    }

    /** @throws SetupException where a field makes no sense */
    ObjectNode settings() {
        ObjectNode settings = original.deepCopy();
        for (Row row : rows.values()) {
            JsonNode value = row.input().value().get();
            if (!value.equals(row.start())) {
                row.field().write(settings, value);
            }
        }
        return settings;
    }

    boolean isChanged() {
        try {
            return !settings().equals(original);
        } catch (SetupException e) {
            return true;
        }
    }

    @SuppressWarnings("unchecked") // FieldInput makes this control.
    void offerModels(List<String> models) {
        ComboBox<String> box = (ComboBox<String>) control("model");
        String typed = box.getEditor().getText();
        box.getItems().setAll(models);
        box.setValue(typed.isBlank() && !models.isEmpty() ? models.get(0) : typed);
        if (models.size() > 1) {
            box.show();
        }
    }

    /** A message about the project file, in the form's own words. The first field that it names is marked. */
    String explain(String message) {
        clearMarks();
        String bare = PLACE.matcher(message).replaceFirst("");
        rows.values().stream()
                .filter(row -> bare.contains(quoted(row)))
                .min(Comparator.comparing(row -> bare.indexOf(quoted(row))))
                .ifPresent(row -> {
                    row.input().control().pseudoClassStateChanged(Styles.STATE_DANGER, true);
                    row.input().control().requestFocus();
                });
        String explained = bare;
        for (Row row : rows.values()) {
            explained = explained.replace(quoted(row), "“" + label(row.field()) + "”");
        }
        return StringUtils.capitalize(explained);
    }

    void focusName() {
        Platform.runLater(control(NAME.key())::requestFocus);
    }

    void clearMarks() {
        rows.values().forEach(row -> row.input().control().pseudoClassStateChanged(Styles.STATE_DANGER, false));
    }

    private static String quoted(Row row) {
        return "`" + row.field().key() + "`";
    }

    private Node control(String key) {
        return requireNonNull(rows.get(key)).input().control();
    }

    private void hintAt(Object chosen) {
        Provider provider = Json.MAPPER.convertValue(chosen, Provider.class);
        ((TextField) control("base_url")).setPromptText(provider.baseUrl().orElse(STRINGS.get("prompt.base_url")));
        ((TextField) control("api_key_env"))
                .setPromptText(provider.keyVariable().orElse(""));
    }

    private Node section(Forms.Group group) {
        GridPane grid = grid(group.fields());
        if (group.title().isEmpty()) {
            return grid;
        }
        TitledPane pane = new TitledPane(STRINGS.get("group." + group.title()), grid);
        pane.setExpanded(
                group.fields().stream().anyMatch(field -> !field.in(original).isMissingNode()));
        pane.setAnimated(false);
        pane.getStyleClass().add(Styles.DENSE);
        return pane;
    }

    private GridPane grid(List<Field> fields) {
        GridPane grid = new GridPane(12, 10);
        ColumnConstraints inputs = new ColumnConstraints(0, 300, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        grid.getColumnConstraints().addAll(new ColumnConstraints(200), inputs);
        for (Field field : fields) {
            FieldInput input = FieldInput.of(field, field.in(original));
            rows.put(field.key(), new Row(field, input, input.value().get()));
            input.control().setId(field.key().replace('.', '-'));
            input.control().setAccessibleText(label(field));
            Label label = Ui.paragraph(label(field));
            label.setLabelFor(input.control());
            label.setPadding(new Insets(field.kind() == Field.Kind.FLAG ? 0 : 8, 0, 0, 0));
            GridPane.setValignment(label, VPos.TOP);
            VBox cell =
                    new VBox(3, field.kind() == Field.Kind.MODEL ? withListButton(input.control()) : input.control());
            if (HINTED.contains(field.key()) && (isNew || !field.equals(NAME))) {
                cell.getChildren()
                        .add(Ui.paragraph(STRINGS.get("hint." + field.key()), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
            }
            grid.addRow(grid.getRowCount(), label, cell);
        }
        return grid;
    }

    private Node withListButton(Node model) {
        Button list = Ui.button(STRINGS.get("models.list"), null, listModels);
        list.setId("list-models");
        HBox.setHgrow(model, Priority.ALWAYS);
        return new HBox(6, model, list);
    }

    private static String label(Field field) {
        return STRINGS.get("field." + field.key());
    }
}
