package proofroom.app.evidence.text;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import proofroom.app.ui.CaseFacts;
import proofroom.app.ui.Ui;
import proofroom.core.model.Data;
import proofroom.core.model.Verdict;

/** The keys that the user's own evaluator returned beside its verdict. */
public final class CustomDetails {
    private CustomDetails() {}

    public static Node of(Verdict verdict) {
        VBox view = new VBox(3);
        verdict.evidence("details", Data.class)
                .orElse(Data.EMPTY)
                .asTexts()
                .forEach((key, value) ->
                        view.getChildren().add(Ui.styled(CaseFacts.entry(key, value), Styles.TEXT_SMALL)));
        return view;
    }
}
