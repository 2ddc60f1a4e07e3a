package proofroom.app.release;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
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
import proofroom.core.project.Project;
import proofroom.core.project.ReleaseRule;
import proofroom.core.snapshot.Snapshot;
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

    private final ConcernBanners banners;

    /** The id of the run that the baseline was chosen for. */
    private String chosenFor = "";

    private record State(Decisions.Preview preview, List<Decision> recorded) {}

    public ReleaseCard(OpenProject project) {
        this.project = project;
        banners = new ConcernBanners(project);
        baseline = new RunBox(STRINGS.get("baseline"), project);
        against = Ui.row(8, Ui.whole(STRINGS.get("baseline"), Styles.TEXT_MUTED), baseline);
        getStyleClass().add("section");
        getChildren()
                .addAll(Ui.row(10, Ui.whole(STRINGS.get("title"), "heading"), verdict, Ui.spacer(), against), body);
        baseline.valueProperty().subscribe(this::decide);
        project.projectProperty().subscribe(this::decide);
        project.snapshotProperty().subscribe(snapshot -> decide());
    }

    private void decide() {
        Project rules = project.projectProperty().get();
        Snapshot snapshot = project.snapshotProperty().get();
        boolean paired = ReleaseRule.needBaseline(rules.release());
        // A folder made for a bundle has no evaluators for a rule to name.
        Ui.showIf(this, !rules.measures().isEmpty());
        Ui.showIf(against, paired);
        deciding.cancel();
        if (rules.release().isEmpty() || snapshot == null || snapshot.run().status() == Run.Status.RUNNING) {
            say(STRINGS.get(rules.release().isEmpty() ? "no.rules" : "waiting"));
            return;
        }
        Run run = snapshot.run();
        if (paired && (!run.id().equals(chosenFor) || baseline.getValue() == null)) {
            deciding.run(
                    () -> project.workspace().decisions().recordedBaseline(run), recorded -> choose(run, recorded));
            return;
        }
        Run before = paired ? baseline.getValue() : null;
        deciding.run(() -> read(run, before), state -> show(state, run, before));
    }

    /** The baseline of the run's last recorded decision, or else the one that is chosen, or the likeliest. */
    private void choose(Run run, Optional<Run> recorded) {
        chosenFor = run.id();
        if (recorded.isPresent()) {
            baseline.setValue(recorded.get());
        } else if (baseline.getValue() == null || baseline.getValue().id().equals(run.id())) {
            baseline.suggestAgainst(run);
        }
        if (baseline.getValue() == null) {
            say(STRINGS.get("no.baseline"));
        } else {
            decide();
        }
    }

    private State read(Run run, @Nullable Run before) throws InterruptedException {
        Decisions decisions = project.workspace().decisions();
        return new State(decisions.preview(run, before), decisions.history(run));
    }

    private void show(State state, Run run, @Nullable Run before) {
        Decisions.Preview preview = state.preview();
        // The page shows the run's own concerns above this card.
        List<Node> ofBaseline = preview.concerns().stream()
                .filter(concerns -> !concerns.run().id().equals(run.id()))
                .flatMap(concerns -> banners.of(concerns).stream())
                .toList();
        Decision decision = preview.decision();
        if (decision == null) {
            boolean ownBaseline = before != null && before.id().equals(run.id());
            boolean running = preview.concerns().stream()
                    .anyMatch(concerns -> concerns.run().status() == Run.Status.RUNNING);
            say(STRINGS.get(ownBaseline ? "own.baseline" : running ? "waiting" : "refused"));
            body.getChildren().addAll(ofBaseline);
            return;
        }
        verdict.getChildren().setAll(badge(decision.outcome()));
        body.getChildren()
                .setAll(decision.rulings().stream().map(ReleaseCard::row).toList());
        body.getChildren().addAll(0, ofBaseline);
        String recorded = state.recorded().stream()
                .findFirst()
                .map(last -> STRINGS.get("recorded", word(last.outcome()), Figures.time(last.decided())))
                .orElse(STRINGS.get("unrecorded"));
        Button label = banners.labelButton();
        Ui.showIf(label, decision.rulings().stream().anyMatch(ruling -> ruling.moreLabels() != null));
        body.getChildren()
                .add(Ui.row(
                        10,
                        Ui.button(STRINGS.get("record"), Feather.SHIELD, () -> record(run, before)),
                        label,
                        Ui.paragraph(recorded, Styles.TEXT_MUTED, Styles.TEXT_SMALL)));
    }

    private void record(Run run, @Nullable Run before) {
        project.activities()
                .start(
                        STRINGS.get("checking"),
                        activity -> project.workspace().decisions().gate(run, before, activity::progress),
                        decision -> {
                            decide();
                            Dialogs.tell(
                                    STRINGS.get("decided", word(decision.outcome())),
                                    new VBox(
                                            12,
                                            decision.rulings().stream()
                                                    .map(ReleaseCard::row)
                                                    .toArray(Node[]::new)));
                        },
                        project::refresh);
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
