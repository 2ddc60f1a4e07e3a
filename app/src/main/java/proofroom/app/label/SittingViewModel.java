package proofroom.app.label;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import proofroom.app.LogFile;
import proofroom.app.task.TaskRunner;
import proofroom.core.label.ItemRedactor;
import proofroom.core.label.Sitting;
import proofroom.core.model.Answer;
import proofroom.core.model.Criterion;
import proofroom.core.model.Item;
import proofroom.core.model.Label;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Memory;
import proofroom.core.model.SetupException;
import proofroom.viewer.Strings;

/** Where a person is in a sitting, and what they are about to say. Confined to the JavaFX thread. */
final class SittingViewModel {
    /** The index once every item is done. */
    static final int END = -1;

    /** How many items are decoded before they are asked for. */
    private static final int AHEAD = 3;

    final Sitting sitting;
    final IntegerProperty index = new SimpleIntegerProperty();
    final StringProperty reason = new SimpleStringProperty("");
    final BooleanProperty bookmarked = new SimpleBooleanProperty();
    /** The answer that Enter gives. */
    final ObjectProperty<@Nullable Answer> chosen = new SimpleObjectProperty<>();
    /** Why the last save failed; empty where it did not. */
    final StringProperty problem = new SimpleStringProperty("");
    /** Goes up with each label that has reached the disk. */
    final IntegerProperty saves = new SimpleIntegerProperty();

    /** Whether the item's files are on screen, verified. The view binds it to the viewer. */
    final BooleanProperty mediaShown = new SimpleBooleanProperty();

    private final ItemRedactor redactor;
    private final TaskRunner tasks;
    private final Consumer<String> showJudge;
    private final Runnable leave;
    private final LabellingPace pace = new LabellingPace();
    private boolean saving;

    /**
     * @param showJudge goes to how the evaluator of a criterion agrees with people
     * @param leave goes back to the list of what there is to label
     */
    SittingViewModel(Sitting sitting, TaskRunner tasks, Consumer<String> showJudge, Runnable leave) {
        this.sitting = sitting;
        this.redactor = new ItemRedactor(sitting);
        this.tasks = tasks;
        this.showJudge = showJudge;
        this.leave = leave;
        moveTo(sitting.nextOpen(0).orElse(END));
    }

    /** The item to answer, without any text that would reveal its system. Empty at the end. */
    Optional<Item> item() {
        return index.get() == END
                ? Optional.empty()
                : Optional.of(redactor.redact(sitting.items().get(index.get())));
    }

    /** Whether the system's reply is hidden, and can be asked for. */
    boolean hidesReplies() {
        return redactor.hidesReplies() && index.get() != END;
    }

    void showReplies() {
        redactor.showReplies();
    }

    /** The files of the next few items that have no answer yet. */
    List<MediaRecord> upcoming() {
        return IntStream.range(index.get() + 1, sitting.items().size())
                .filter(next -> sitting.labelOf(next).isEmpty())
                .limit(AHEAD)
                .mapToObj(sitting.items()::get)
                .flatMap(next -> next.media().stream())
                .toList();
    }

    /** The indices of the items that were skipped. */
    List<Integer> skipped() {
        return IntStream.range(0, sitting.items().size())
                .filter(at -> sitting.labelOf(at)
                        .filter(label -> !label.answer().decides())
                        .isPresent())
                .boxed()
                .toList();
    }

    /** False once the project has dropped the criterion or changed its question, after which answers would not count. */
    boolean isStillAsked(List<Criterion> today) {
        Criterion asked = sitting.criterion();
        return today.stream()
                .anyMatch(criterion -> criterion.name().equals(asked.name())
                        && criterion.question().key().equals(asked.question().key()));
    }

    /** Only blind answers to what an evaluator decides can validate it. */
    boolean checksAnEvaluator() {
        return sitting.isBlind() && sitting.criterion().decider() != Criterion.Decider.PEOPLE;
    }

    /** What follows the last item. */
    void finish() {
        if (checksAnEvaluator()) {
            showJudge.accept(sitting.criterion().name());
        } else {
            leave();
        }
    }

    void leave() {
        leave.run();
    }

    /** Nobody may answer for what they can't see, though they may skip it. */
    boolean isSeen() {
        return index.get() != END
                && (mediaShown.get() || sitting.items().get(index.get()).media().isEmpty());
    }

    /**
     * Saves an answer to an item that has been seen.
     *
     * @param askReason is called in place of saving where the answer needs a reason and has none
     */
    void give(Answer answer, Runnable askReason) {
        if (isSeen() && isOnAnItem()) {
            chosen.set(answer);
            if (sitting.needsReason() && reason.get().isBlank()) {
                askReason.run();
            } else {
                answer(answer);
            }
        }
    }

    void skip() {
        answer(Answer.SKIP);
    }

    OptionalDouble secondsAnItem() {
        return pace.seconds();
    }

    boolean isFinished() {
        return sitting.done() == sitting.items().size();
    }

    /** Whether an answer may be given, as far as saving is concerned. */
    private boolean isOnAnItem() {
        return !saving && index.get() != END;
    }

    private Optional<Label> given() {
        return sitting.labelOf(index.get());
    }

    /** Moves on only once the label is on the disk. */
    private void answer(Answer answer) {
        int at = index.get();
        boolean first = given().isEmpty();
        label(answer, () -> {
            if (first) {
                pace.answeredAt(tasks.now());
            }
            moveTo(sitting.nextOpen(at + 1).orElse(END));
        });
    }

    /** A bookmark is saved with the answer, at once where the item has one. */
    void toggleBookmark() {
        if (isOnAnItem()) {
            bookmarked.set(!bookmarked.get());
            given().ifPresent(label -> label(label.answer(), () -> {}));
        }
    }

    void undo() {
        save(sitting::undo, undone -> undone.ifPresent(this::moveTo));
    }

    void step(int by) {
        int size = sitting.items().size();
        int wanted = (index.get() == END ? size : index.get()) + by;
        if (wanted >= 0 && (wanted < size || isFinished())) {
            goTo(wanted < size ? wanted : END);
        }
    }

    void goTo(int wanted) {
        if (!saving && wanted != index.get()) {
            moveTo(wanted);
        }
    }

    /** Moves the choice through the answers in the order that they are shown. */
    void choose(int by) {
        List<Answer> choices = Answer.choices(sitting.criterion().question());
        Answer now = chosen.get();
        int at = now == null ? -1 : choices.indexOf(now);
        chosen.set(choices.get(Math.floorMod(at < 0 ? Math.min(by, 0) : at + by, choices.size())));
    }

    private void label(Answer answer, Runnable then) {
        if (isOnAnItem()) {
            int at = index.get();
            String why = reason.get();
            boolean marked = bookmarked.get();
            save(() -> sitting.answer(at, answer, why, marked), label -> then.run());
        }
    }

    private <T> void save(Callable<T> write, Consumer<T> then) {
        if (saving) {
            return;
        }
        saving = true;
        tasks.save(write, written -> {
                    saving = false;
                    problem.set("");
                    then.accept(written);
                    saves.set(saves.get() + 1);
                })
                .onFailure(failure -> {
                    saving = false;
                    problem.set(explain(failure));
                });
    }

    private static String explain(Throwable failure) {
        if (Memory.explained(failure) instanceof SetupException mistake) {
            return Strings.say(mistake.message());
        }
        LogFile.unexpected(failure);
        return Strings.of(SittingViewModel.class).get("not.saved.unexpected", LogFile.path());
    }

    private void moveTo(int wanted) {
        Optional<Label> given = sitting.labelOf(wanted);
        reason.set(given.map(Label::reason).orElse(""));
        bookmarked.set(given.map(Label::bookmarked).orElse(false));
        chosen.set(given.map(Label::answer).filter(Answer::decides).orElse(null));
        problem.set("");
        index.set(wanted);
    }
}
