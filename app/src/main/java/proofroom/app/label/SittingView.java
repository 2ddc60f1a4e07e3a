package proofroom.app.label;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.CaseFacts;
import proofroom.app.ui.Exhibits;
import proofroom.app.ui.Ui;
import proofroom.core.label.Sitting;
import proofroom.core.model.Answer;
import proofroom.core.model.Criterion;
import proofroom.core.model.Item;
import proofroom.core.model.Question;
import proofroom.viewer.MediaPane;
import proofroom.viewer.Strings;

/** One item, large, beside its question. Nothing in it tells a verdict, a system, a case's id or a path. */
final class SittingView extends BorderPane {
    private static final Strings STRINGS = Strings.of(SittingView.class);
    private static final int AHEAD = 3;

    private final OpenProject project;
    private final SittingModel model;
    private final Blindfold blindfold;
    private final MediaPane media;
    private final HeldKeys keys;
    private final Runnable leave;
    private final StackPane stage = new StackPane();
    private final VBox facts = new VBox();
    private final Node repliesOffer = repliesOffer();
    private final ScrollPane reading;
    private final AnswerPad pad;
    private final SplitPane split = new SplitPane();
    private final BorderPane left;
    private final VBox right;
    private final BooleanProperty seen = new SimpleBooleanProperty();
    private boolean active;

    SittingView(OpenProject project, Sitting sitting, MediaPane media, HeldKeys keys, Runnable leave) {
        this.project = project;
        this.model = new SittingModel(sitting);
        this.blindfold = new Blindfold(sitting);
        this.media = media;
        this.keys = keys;
        this.leave = leave;
        media.setFactsHidden(sitting.isBlind());
        // First among the listeners, so that the picture does not wait for the strip and the header.
        model.index.subscribe(this::showItem);
        pad = new AnswerPad(model, seen, keys, this::requestFocus);
        reading = Ui.scrolling(Ui.styled(new VBox(question(sitting.criterion()), facts, repliesOffer), "reading"));
        VBox.setVgrow(reading, Priority.ALWAYS);
        right = new VBox(reading, pad);
        right.setMinWidth(300);
        left = new BorderPane(stage);
        left.setMinSize(0, 0);
        stage.setMinSize(0, 0);
        left.setBottom(new RecentStrip(model, project.library()));
        SplitPane.setResizableWithParent(right, false);
        showPanels();
        VBox top = new VBox(new ProgressHeader(model, leave));
        setTop(top);
        model.problem.subscribe(problem -> {
            top.getChildren().remove(1, top.getChildren().size());
            if (!problem.isEmpty()) {
                top.getChildren().add(Ui.styled(Ui.banner(Styles.DANGER, STRINGS.get("not.saved", problem)), "flush"));
            }
        });
    }

    void resume() {
        active = true;
        showItem();
    }

    void pause() {
        active = false;
        media.clear();
    }

    void close() {
        pause();
        seen.unbind();
    }

    boolean isFinished() {
        return model.isFinished();
    }

    boolean isStillAsked(List<Criterion> now) {
        Criterion asked = model.sitting.criterion();
        return now.stream()
                .anyMatch(criterion -> criterion.name().equals(asked.name())
                        && criterion.question().key().equals(asked.question().key()));
    }

    /** Returns whether the key is one of this screen's. */
    boolean handle(KeyCode code) {
        Optional<LabelKey> key = LabelKey.of(code);
        if (key.isEmpty() && !code.isDigitKey()) {
            return false;
        }
        if (keys.isFresh(code) || key.filter(LabelKey::repeats).isPresent()) {
            key.ifPresentOrElse(this::perform, () -> pad.press(code));
        }
        return true;
    }

    void perform(LabelKey key) {
        switch (key) {
            case PASS, FAIL -> pad.press(key.code());
            case SKIP -> model.answer(Answer.SKIP);
            case UNDO -> model.undo();
            case REASON -> pad.askReason();
            case BOOKMARK -> model.toggleBookmark();
            case PREVIOUS -> model.step(-1);
            case NEXT -> model.step(1);
            case CHOICE_ABOVE -> model.choose(-1);
            case CHOICE_BELOW -> model.choose(1);
            case CONFIRM -> {
                if (model.index.get() == SittingModel.END) {
                    goOn();
                } else {
                    pad.confirm();
                }
            }
            case REPLIES -> showReplies();
            case PANELS -> togglePanels();
            case LEAVE -> leave.run();
        }
    }

    private void showItem() {
        if (!active) {
            return;
        }
        seen.unbind();
        int index = model.index.get();
        List<Item> items = model.sitting.items();
        Ui.showIf(repliesOffer, blindfold.hidesReplies() && index != SittingModel.END);
        if (index == SittingModel.END) {
            requestFocus();
            seen.set(false);
            media.clear();
            facts.getChildren().clear();
            stage.getChildren().setAll(ending());
            return;
        }
        Item item = items.get(index);
        media.show(Exhibits.of(item));
        requestFocus();
        Node text = CaseFacts.of(blindfold.over(item));
        if (item.media().isEmpty()) {
            seen.set(true);
            facts.getChildren().clear();
            stage.getChildren().setAll(Ui.scrolling(Ui.styled(text, "text-item")));
        } else {
            seen.bind(media.shownProperty());
            facts.getChildren().setAll(text);
            if (!stage.getChildren().contains(media)) {
                stage.getChildren().setAll(media);
            }
        }
        project.library()
                .prefetch(IntStream.range(index + 1, items.size())
                        .filter(next -> model.sitting.labelOf(next).isEmpty())
                        .limit(AHEAD)
                        .mapToObj(items::get)
                        .flatMap(next -> next.media().stream())
                        .toList());
    }

    private Node repliesOffer() {
        return new VBox(
                6,
                AnswerPad.keyed(
                        Ui.button(STRINGS.get("replies"), null, this::showReplies),
                        LabelKey.REPLIES.code().getName()),
                Ui.paragraph(STRINGS.get("replies.why"), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    }

    private void showReplies() {
        if (repliesOffer.isVisible()) {
            blindfold.showReplies();
            showItem();
        }
    }

    private static Node question(Criterion criterion) {
        Question question = criterion.question();
        VBox box = new VBox(
                8,
                Ui.paragraph(
                        requireNonNullElse(question.text(), STRINGS.get("question.plain", criterion.name())),
                        "question"));
        if (question.rubric() != null) {
            box.getChildren().add(Ui.paragraph(question.rubric().strip(), "rubric"));
        }
        return box;
    }

    private Node ending() {
        Sitting sitting = model.sitting;
        List<Integer> skipped = IntStream.range(0, sitting.items().size())
                .filter(index -> sitting.labelOf(index)
                        .filter(label -> !label.answer().decides())
                        .isPresent())
                .boxed()
                .toList();
        VBox ending = Ui.placeholder(
                Feather.CHECK_CIRCLE,
                STRINGS.get("end", sitting.done() - skipped.size(), skipped.size()),
                STRINGS.get(checksAnEvaluator() ? "end.sample" : "end.owed"),
                AnswerPad.keyed(
                        Ui.button(
                                STRINGS.get(checksAnEvaluator() ? "end.judge" : "back"),
                                null,
                                this::goOn,
                                Styles.ACCENT),
                        "Enter"));
        if (!skipped.isEmpty()) {
            ending.getChildren()
                    .add(Ui.button(
                            STRINGS.get("end.skipped"),
                            Feather.SKIP_FORWARD,
                            () -> model.goTo(skipped.get(0)),
                            Styles.FLAT));
        }
        return ending;
    }

    private boolean checksAnEvaluator() {
        return model.sitting.isBlind() && model.sitting.criterion().decider() != Criterion.Decider.PEOPLE;
    }

    private void goOn() {
        if (checksAnEvaluator()) {
            project.judgeProperty().set(model.sitting.criterion().name());
            project.screenProperty().set("judges");
        } else {
            leave.run();
        }
    }

    private void togglePanels() {
        if (split.getItems().isEmpty()) {
            showPanels();
        } else {
            split.getItems().clear();
            setCenter(left);
        }
    }

    private void showPanels() {
        setCenter(split);
        split.getItems().setAll(left, right);
        project.settings().remember("label.divider", split, 0.72);
    }
}
