package proofroom.app.ui;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.core.model.Json;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.model.Verdict.Status;
import proofroom.core.project.AcceptRules;
import proofroom.viewer.Strings;

/** How verdicts look. Each status has its own shape and word, so colour alone never tells it. */
public final class Statuses {
    private static final Strings STRINGS = Strings.of(Statuses.class);

    private Statuses() {}

    public static FontIcon icon(Verdict verdict) {
        FontIcon icon = new FontIcon(
                switch (verdict.status()) {
                    case PASS -> verdict.isModelLabelled() ? Feather.CHECK_SQUARE : Feather.CHECK;
                    case FAIL -> verdict.isModelLabelled() ? Feather.X_SQUARE : Feather.X;
                    case MISSING -> verdict.cause() == Verdict.Cause.UNLABELLED ? Feather.CIRCLE : Feather.HELP_CIRCLE;
                    case NOT_APPLICABLE -> Feather.MINUS;
                });
        icon.setAccessibleText(
                verdict.isModelLabelled() ? STRINGS.get("model.labelled", word(verdict)) : word(verdict));
        return Ui.styled(
                icon, "status-icon", verdict.cause() == Verdict.Cause.UNLABELLED ? "quiet" : style(verdict.status()));
    }

    /** The status, or for a missing verdict its cause. */
    public static String word(Verdict verdict) {
        return STRINGS.get("status." + Json.name(verdict.cause() == null ? verdict.status() : verdict.cause()));
    }

    /** Accepted, rejected or held, from an item's {@code accepted} verdict. */
    public static Label acceptance(Verdict accepted) {
        return Ui.badge(STRINGS.get("acceptance." + AcceptRules.word(accepted.status())), style(accepted.status()));
    }

    public static Label of(Run.Status status) {
        String style =
                switch (status) {
                    case COMPLETE -> "quiet";
                    case RUNNING -> Styles.ACCENT;
                    case CANCELLED, INTERRUPTED -> Styles.WARNING;
                    case STOPPED -> Styles.DANGER;
                };
        return Ui.badge(STRINGS.get("run." + Json.name(status)), style);
    }

    /** Marks the verdicts of a judge that is not validated. */
    public static Label advisory() {
        Label badge = Ui.badge(STRINGS.get("advisory"), Styles.WARNING);
        badge.setTooltip(new Tooltip(STRINGS.get("advisory.why")));
        return badge;
    }

    public static String style(Status status) {
        return switch (status) {
            case PASS -> Styles.SUCCESS;
            case FAIL -> Styles.DANGER;
            case MISSING -> Styles.WARNING;
            case NOT_APPLICABLE -> "quiet";
        };
    }
}
