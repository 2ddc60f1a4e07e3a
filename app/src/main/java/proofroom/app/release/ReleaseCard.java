package proofroom.app.release;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.project.ProjectModel;
import proofroom.app.project.RunChooser;
import proofroom.app.project.RunSelection;
import proofroom.app.task.TaskRunner;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Figures;
import proofroom.app.ui.Ui;
import proofroom.core.decision.Decision;
import proofroom.core.decision.Outcome;
import proofroom.core.decision.Ruling;
import proofroom.core.model.Json;
import proofroom.viewer.Strings;

/** What the release rules say of the chosen run. It follows every label; recording it checks the files first. */
public final class ReleaseCard extends VBox {
    private static final Strings STRINGS = Strings.of(ReleaseCard.class);

    private final ReleaseViewModel model;
    private final ConcernBanners banners;
    private final HBox outcome = Ui.row(0);
    private final VBox body = new VBox(12);

    public ReleaseCard(ProjectModel project, RunSelection selection, ConcernBanners banners, TaskRunner tasks) {
        this.model = new ReleaseViewModel(project, selection, tasks);
        this.banners = banners;
        HBox baseline = Ui.row(
                8,
                Ui.whole(STRINGS.get("baseline"), Styles.TEXT_MUTED),
                new RunChooser(
                        STRINGS.get("baseline"), project.runs(), model.baselineProperty(), model::chooseBaseline));
        getStyleClass().add("section");
        getChildren()
                .addAll(Ui.row(10, Ui.whole(STRINGS.get("title"), "heading"), outcome, Ui.spacer(), baseline), body);
        model.canHaveRules().subscribe(can -> Ui.showIf(this, can));
        model.needsBaseline().subscribe(needed -> Ui.showIf(baseline, needed));
        model.stateProperty().subscribe(this::show);
    }

    private void show(ReleaseViewModel.State state) {
        outcome.getChildren().clear();
        body.getChildren().clear();
        if (state instanceof ReleaseViewModel.Undecided undecided) {
            body.getChildren()
                    .add(Ui.paragraph(STRINGS.get("undecided." + Json.name(undecided.reason())), Styles.TEXT_MUTED));
        }
        state.baselineConcerns().forEach(concerns -> body.getChildren().addAll(banners.of(concerns)));
        if (state instanceof ReleaseViewModel.Decided decided) {
            outcome.getChildren().add(badge(decided.decision().outcome()));
            body.getChildren().addAll(rulings(decided.decision()), actions(decided));
        }
    }

    private Node actions(ReleaseViewModel.Decided decided) {
        Decision last = decided.recorded();
        String recorded = last == null
                ? STRINGS.get("unrecorded")
                : STRINGS.get("recorded", word(last.outcome()), Figures.time(last.decided()));
        Button label = banners.labelButton();
        Ui.showIf(label, decided.needsMoreLabels());
        return Ui.row(
                10,
                Ui.button(STRINGS.get("record"), Feather.SHIELD, this::record),
                label,
                Ui.paragraph(recorded, Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    }

    private void record() {
        model.record(
                STRINGS.get("checking"),
                decision -> Dialogs.tell(STRINGS.get("decided", word(decision.outcome())), rulings(decision)));
    }

    private static Node rulings(Decision decision) {
        return new VBox(12, decision.rulings().stream().map(ReleaseCard::row).toArray(Node[]::new));
    }

    private static Node row(Ruling ruling) {
        VBox row = new VBox(
                3,
                Ui.row(8, Ui.label(ruling.title(), Styles.TEXT_BOLD), badge(ruling.outcome())),
                Ui.paragraph(Strings.say(ruling.reason()), Styles.TEXT_MUTED));
        if (ruling.nextStep() != null) {
            row.getChildren().add(Ui.paragraph(STRINGS.get("next", Strings.say(ruling.nextStep()))));
        }
        return row;
    }

    private static Label badge(Outcome outcome) {
        return Ui.badge(
                word(outcome),
                switch (outcome) {
                    case PASS -> Styles.SUCCESS;
                    case FAIL -> Styles.DANGER;
                    case MANUAL_REVIEW -> Styles.ACCENT;
                    case INSUFFICIENT_EVIDENCE -> Styles.WARNING;
                });
    }

    private static String word(Outcome outcome) {
        return STRINGS.get("outcome." + Json.name(outcome));
    }
}
