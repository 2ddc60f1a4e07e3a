package proofroom.app.release;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.project.OpenProject;
import proofroom.app.project.RunBox;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Figures;
import proofroom.app.ui.Latest;
import proofroom.app.ui.Ui;
import proofroom.core.decision.Decision;
import proofroom.core.decision.Outcome;
import proofroom.core.decision.Ruling;
import proofroom.core.model.Json;
import proofroom.core.model.Run;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.run.Scorecard;
import proofroom.core.workspace.Decisions;
import proofroom.viewer.Strings;

/** What the release rules say of the chosen run. It follows every label; recording it checks the files first. */
public final class ReleaseCard extends VBox {
    private static final Strings STRINGS = Strings.of(ReleaseCard.class);

    private final OpenProject project;
    private final Latest deciding = new Latest();
    private final RunBox baseline;
    private final HBox against;
    private final HBox verdict = Ui.row(0);
    private final VBox body = new VBox(12);

    /** @param problem why there is no decision, where there is none */
    private record State(@Nullable Decision decision, String problem, List<Decision> recorded) {}

    public ReleaseCard(OpenProject project) {
        this.project = project;
        baseline = new RunBox(STRINGS.get("baseline"), project);
        against = Ui.row(8, Ui.whole(STRINGS.get("baseline"), Styles.TEXT_MUTED), baseline);
        getStyleClass().add("section");
        getChildren()
                .addAll(Ui.row(10, Ui.whole(STRINGS.get("title"), "heading"), verdict, Ui.spacer(), against), body);
        baseline.valueProperty().subscribe(this::decide);
        project.projectProperty().subscribe(this::decide);
        project.scorecardProperty().subscribe(scorecard -> decide());
    }

    private void decide() {
        Project rules = project.projectProperty().get();
        Scorecard scorecard = project.scorecardProperty().get();
        boolean paired = rules.release().stream().anyMatch(rule -> rule.kind().needsBaseline());
        // A folder made for a bundle has no evaluators for a rule to name.
        Ui.showIf(this, !rules.measures().isEmpty());
        Ui.showIf(against, paired);
        deciding.cancel();
        if (rules.release().isEmpty() || scorecard == null || scorecard.run().status() == Run.Status.RUNNING) {
            say(STRINGS.get(rules.release().isEmpty() ? "no.rules" : "waiting"));
            return;
        }
        Run run = scorecard.run();
        if (paired && (baseline.getValue() == null || baseline.getValue().id().equals(run.id()))) {
            baseline.suggestAgainst(run);
        }
        Run before = paired ? baseline.getValue() : null;
        if (paired && before == null) {
            say(STRINGS.get("no.baseline"));
        } else {
            deciding.run(() -> read(run, before), state -> show(state, run, before));
        }
    }

    private State read(Run run, @Nullable Run before) throws InterruptedException {
        Decisions decisions = project.workspace().decisions();
        try {
            return new State(decisions.preview(run, current(before)), "", decisions.history(run));
        } catch (SetupException e) {
            return new State(null, String.valueOf(e.getMessage()), List.of());
        }
    }

    private @Nullable Run current(@Nullable Run run) {
        return run == null ? null : project.workspace().find(run.id());
    }

    private void show(State state, Run run, @Nullable Run before) {
        Decision decision = state.decision();
        if (decision == null) {
            say(state.problem());
            return;
        }
        verdict.getChildren().setAll(badge(decision.outcome()));
        body.getChildren()
                .setAll(decision.rulings().stream().map(ReleaseCard::row).toList());
        String recorded = state.recorded().stream()
                .findFirst()
                .map(last -> STRINGS.get("recorded", word(last.outcome()), Figures.time(last.decided())))
                .orElse(STRINGS.get("unrecorded"));
        body.getChildren()
                .add(Ui.row(
                        10,
                        Ui.button(STRINGS.get("record"), Feather.SHIELD, () -> record(run, before)),
                        Ui.paragraph(recorded, Styles.TEXT_MUTED, Styles.TEXT_SMALL)));
    }

    private void record(Run run, @Nullable Run before) {
        project.activities()
                .start(
                        STRINGS.get("checking"),
                        activity -> project.workspace().decisions().gate(run, current(before), activity::progress),
                        decision -> {
                            decide();
                            Dialogs.tell(
                                    STRINGS.get("decided", word(decision.outcome())),
                                    new VBox(
                                            12,
                                            decision.rulings().stream()
                                                    .map(ReleaseCard::row)
                                                    .toArray(Node[]::new)));
                        });
    }

    private void say(String text) {
        verdict.getChildren().clear();
        body.getChildren().setAll(Ui.paragraph(text, Styles.TEXT_MUTED));
    }

    private static Node row(Ruling ruling) {
        VBox row = new VBox(
                3,
                Ui.row(8, Ui.label(ruling.title(), Styles.TEXT_BOLD), badge(ruling.outcome())),
                Ui.paragraph(ruling.reason(), Styles.TEXT_MUTED));
        if (ruling.nextStep() != null) {
            row.getChildren().add(Ui.paragraph(STRINGS.get("next", ruling.nextStep())));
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
