package proofroom.app.evaluators;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import proofroom.app.ui.Ui;
import proofroom.core.model.Json;
import proofroom.core.settings.Words;
import proofroom.core.textfile.Names;
import proofroom.viewer.Strings;

/**
 * The control for a field.
 *
 * @param value what it holds; a missing node where the key should be left out
 */
record FieldInput(Node control, Supplier<JsonNode> value) {
    private static final Strings STRINGS = Strings.of(FieldInput.class);
    private static final JsonNode NONE = MissingNode.getInstance();

    static FieldInput of(Field field, JsonNode start) {
        String text = start.isContainerNode()
                ? start.valueStream().map(element -> shown(field, element)).collect(joining(", "))
                : start.asText("");
        return switch (field.kind()) {
            case TEXT -> typed(new TextField(text), field, TextNode::valueOf);
            case PROSE -> typed(prose(text), field, TextNode::valueOf);
            case NUMBER -> typed(narrow(text), field, FieldInput::number);
            case LIST -> typed(new TextField(text), field, typed -> list(typed, TextNode::valueOf));
            case FRAMES ->
                typed(
                        narrow(text),
                        field,
                        typed -> typed.matches("\\d+") ? number(typed) : list(typed, FieldInput::number));
            case FLAG -> flag(field, text);
            case CHOICE -> choice(field, text);
            case MODEL -> model(text);
            case SCALE -> {
                ScaleInput scale = new ScaleInput(start);
                yield new FieldInput(scale, scale::value);
            }
        };
    }

    /** A time keeps its decimal point, so that a list of one is not taken for a count. */
    private static String shown(Field field, JsonNode element) {
        return field.kind() == Field.Kind.FRAMES ? String.valueOf(element.asDouble()) : element.asText();
    }

    private static FieldInput typed(TextInputControl control, Field field, Function<String, JsonNode> reader) {
        control.setPromptText(field.usual());
        return new FieldInput(control, () -> read(control.getText(), reader));
    }

    private static JsonNode read(String typed, Function<String, JsonNode> reader) {
        return typed.isBlank() ? NONE : reader.apply(typed.strip());
    }

    private static TextField narrow(String text) {
        TextField field = new TextField(text);
        field.setMaxWidth(160);
        return field;
    }

    private static TextArea prose(String text) {
        TextArea area = new TextArea(text);
        area.setWrapText(true);
        area.setPrefRowCount(3);
        // A text area would type the tab, and so trap the keyboard. With Control held it moves on.
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isControlDown() && !key.isShiftDown()) {
                key.consume();
                area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
        return area;
    }

    /** What is no number stays as typed, for the project's reader to explain. */
    private static JsonNode number(String typed) {
        if (Words.number(typed).isEmpty()) {
            return TextNode.valueOf(typed);
        }
        return Json.read(new BigDecimal(typed).toPlainString(), JsonNode.class);
    }

    private static JsonNode list(String typed, Function<String, JsonNode> element) {
        return Json.MAPPER
                .createArrayNode()
                .addAll(Arrays.stream(typed.split("[,\\s]+"))
                        .filter(word -> !word.isEmpty())
                        .map(element)
                        .toList());
    }

    private static FieldInput flag(Field field, String text) {
        boolean usual = Boolean.parseBoolean(field.usual());
        CheckBox box = new CheckBox();
        box.setSelected(Words.flag(text).orElse(usual));
        return new FieldInput(box, () -> box.isSelected() == usual ? NONE : BooleanNode.valueOf(box.isSelected()));
    }

    private static FieldInput choice(Field field, String text) {
        ComboBox<String> box = Ui.chooser(field.key(), choice -> STRINGS.get("choice." + choice));
        box.getItems().setAll(field.choices());
        String chosen = Words.flag(text).map(String::valueOf).orElse(Names.loose(text));
        box.setValue(field.choices().contains(chosen) ? chosen : field.usual());
        return new FieldInput(
                box,
                () -> box.getValue().equals(field.usual())
                        ? NONE
                        : Words.flag(box.getValue())
                                .<JsonNode>map(BooleanNode::valueOf)
                                .orElse(TextNode.valueOf(box.getValue())));
    }

    private static FieldInput model(String text) {
        ComboBox<String> box = new ComboBox<>();
        box.setEditable(true);
        box.setValue(text);
        box.getEditor().setText(text);
        box.setMaxWidth(Double.MAX_VALUE);
        return new FieldInput(box, () -> read(box.getEditor().getText(), TextNode::valueOf));
    }
}
