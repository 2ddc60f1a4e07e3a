package proofroom.app.judges;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Ui;
import proofroom.core.label.JudgeValidation;
import proofroom.core.label.Pairing.Cell;
import proofroom.core.model.Json;
import proofroom.viewer.Strings;

/** The confusion matrix. A click chooses the cell whose items are listed. */
final class ConfusionMatrix extends GridPane {
    private static final Strings STRINGS = Strings.of(ConfusionMatrix.class);

    private final JudgeValidation validation;
    private final ObjectProperty<@Nullable Cell> chosen;

    ConfusionMatrix(JudgeValidation validation, ObjectProperty<@Nullable Cell> chosen) {
        super(6, 6);
        this.validation = validation;
        this.chosen = chosen;
        addRow(0, new Region(), heading("judge.pass"), heading("judge.fail"));
        addRow(1, heading("people.pass"), cell(Cell.BOTH_PASS, "agreed"), cell(Cell.HUMAN_ONLY_PASS, "disagreed"));
        addRow(2, heading("people.fail"), cell(Cell.JUDGE_ONLY_PASS, "disagreed"), cell(Cell.BOTH_FAIL, "agreed"));
        if (validation.agreement().unscoredPass() + validation.agreement().unscoredFail() > 0) {
            addColumn(
                    3,
                    heading("judge.none"),
                    cell(Cell.UNSCORED_PASS, "disagreed"),
                    cell(Cell.UNSCORED_FAIL, "disagreed"));
        }
        HBox undecided = Ui.row(4);
        Stream.of(Cell.TIED, Cell.SKIPPED)
                .filter(cell -> !validation.in(cell).isEmpty())
                .forEach(cell -> undecided
                        .getChildren()
                        .add(Ui.button(
                                STRINGS.get("cell." + Json.name(cell)) + " "
                                        + validation.in(cell).size(),
                                null,
                                () -> chosen.set(cell),
                                Styles.FLAT,
                                Styles.SMALL)));
        if (!undecided.getChildren().isEmpty()) {
            add(heading("people.none"), 0, 3);
            add(undecided, 1, 3, 2, 1);
        }
    }

    private static Label heading(String key) {
        Label heading = Ui.whole(STRINGS.get(key), "overline");
        setHalignment(heading, key.startsWith("judge") ? HPos.CENTER : HPos.LEFT);
        return heading;
    }

    private Button cell(Cell cell, String style) {
        int count = validation.in(cell).size();
        Button button = Ui.button(
                STRINGS.get("cell." + Json.name(cell)),
                null,
                () -> chosen.set(cell),
                "matrix-cell",
                count == 0 ? "vacant" : style);
        button.setId(Json.name(cell));
        button.setGraphic(Ui.whole(String.valueOf(count), "figure"));
        button.setAccessibleText(STRINGS.get("items." + Json.name(cell), count));
        button.setMaxWidth(Double.MAX_VALUE);
        button.setDisable(count == 0);
        // The property outlives this matrix, and must let go of it when it leaves the screen.
        chosen.when(sceneProperty().isNotNull())
                .subscribe(now -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), now == cell));
        return button;
    }
}
