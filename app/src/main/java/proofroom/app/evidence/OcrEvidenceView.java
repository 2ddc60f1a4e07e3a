package proofroom.app.evidence;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.ocr.OcrEvidence;
import proofroom.core.evaluator.ocr.Phrase;
import proofroom.core.evaluator.ocr.engine.TextLine;
import proofroom.core.model.Json;
import proofroom.core.model.Mark;
import proofroom.viewer.Strings;

/** Each required phrase against what was read, then the extra text, and the lines with a way to their boxes. */
final class OcrEvidenceView {
    private static final Strings STRINGS = Strings.of(OcrEvidenceView.class);

    private OcrEvidenceView() {}

    static Node of(Evidence evidence) {
        return OcrEvidence.of(evidence.verdict())
                .map(ocr -> of(evidence, ocr))
                .orElseGet(() -> PlainEvidence.of(evidence));
    }

    private static Node of(Evidence evidence, OcrEvidence ocr) {
        VBox view = Ui.styled(new VBox(), "ocr");
        ocr.phrases().forEach(phrase -> view.getChildren().add(compared(phrase)));
        if (!ocr.extraText().isEmpty()) {
            view.getChildren()
                    .add(section(
                            STRINGS.get("ocr.extra", ocr.extraCharacters()),
                            Ui.paragraph(String.join("\n", ocr.extraText()))));
        }
        Node lines = evidence.verdict().marks().isEmpty()
                ? Ui.paragraph(STRINGS.get("ocr.no.lines"))
                : PlainEvidence.marks(evidence, mark -> withConfidence(mark, ocr.lines()));
        view.getChildren().add(section(STRINGS.get("ocr.lines"), lines));
        String engine = STRINGS.get("ocr.engine." + Json.name(ocr.engine()), String.join(", ", ocr.models()));
        view.getChildren().add(Ui.paragraph(engine, Styles.TEXT_MUTED, Styles.TEXT_SMALL));
        return view;
    }

    private static Node compared(Phrase phrase) {
        Phrase.Difference difference = phrase.nearMiss();
        String read = phrase.inside() == null ? phrase.read() : phrase.inside();
        GridPane grid = new GridPane(8, 2);
        grid.getColumnConstraints()
                .addAll(
                        new ColumnConstraints(),
                        new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        grid.addRow(
                0,
                caption("ocr.expected"),
                letters(difference == null ? plain(phrase.expected()) : difference.expected()));
        if (read != null) {
            grid.addRow(1, caption("ocr.read"), letters(difference == null ? plain(read) : difference.read()));
        }
        return new VBox(
                3, Ui.badge(STRINGS.get(outcome(phrase)), phrase.foundWhole() ? Styles.SUCCESS : Styles.DANGER), grid);
    }

    private static String outcome(Phrase phrase) {
        if (phrase.found()) {
            return phrase.foundWhole() ? "ocr.found" : "ocr.inside";
        }
        return phrase.read() == null ? "ocr.not.found" : "ocr.near.miss";
    }

    private static Label caption(String key) {
        Label caption = Ui.whole(STRINGS.get(key), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        GridPane.setValignment(caption, VPos.TOP);
        return caption;
    }

    private static List<Phrase.Piece> plain(String text) {
        return List.of(new Phrase.Piece(text, false));
    }

    private static Node letters(List<Phrase.Piece> pieces) {
        TextFlow flow = new TextFlow();
        for (Phrase.Piece piece : pieces) {
            flow.getChildren()
                    .add(
                            piece.differs()
                                    ? Ui.label(piece.text(), "differs")
                                    : Ui.styled(new Text(piece.text()), "agrees"));
        }
        return flow;
    }

    /** Of several files, the evidence holds the lines of only the one that decided. */
    private static String withConfidence(Mark mark, List<TextLine> lines) {
        return lines.stream()
                .filter(line -> line.box().equals(mark.box()) && line.text().equals(mark.label()))
                .findFirst()
                .map(line -> STRINGS.get("ocr.line", line.text(), line.confidence()))
                .orElse(mark.label());
    }

    private static Node section(String heading, Node content) {
        return new VBox(2, Ui.label(heading, "overline"), content);
    }
}
