package proofroom.app.review;

import atlantafx.base.theme.Styles;
import javafx.css.PseudoClass;
import javafx.scene.layout.VBox;
import proofroom.app.evidence.Evidence;
import proofroom.app.evidence.EvidenceViews;
import proofroom.app.ui.Figures;
import proofroom.app.ui.Statuses;
import proofroom.app.ui.Ui;
import proofroom.core.model.Verdict;

/** One criterion's verdict with its reason. The chosen one also shows its evidence. */
final class VerdictCard extends VBox {
    /** @param number the criterion's column in the table, and the key that chooses it */
    VerdictCard(int number, Evidence evidence, boolean chosen, boolean advisory) {
        Verdict verdict = evidence.verdict();
        getStyleClass().add("verdict");
        pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), chosen);
        String score = verdict.score() == null ? "" : " · " + Figures.score(verdict.score());
        getChildren()
                .add(Ui.row(
                        6,
                        Statuses.icon(verdict),
                        Ui.growing(Ui.paragraph(evidence.criterion().name(), Styles.TEXT_BOLD)),
                        Ui.whole(Statuses.word(verdict) + score, Styles.TEXT_MUTED, Styles.TEXT_SMALL),
                        Ui.whole(String.valueOf(number), "key")));
        if (advisory) {
            getChildren().add(Statuses.advisory());
        }
        if (!verdict.reason().isEmpty()) {
            getChildren().add(Ui.paragraph(verdict.reason(), Styles.TEXT_SMALL));
        }
        if (chosen && !verdict.evidence().isEmpty()) {
            getChildren().add(EvidenceViews.of(evidence));
        }
    }
}
