package proofroom.app.label;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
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
import proofroom.app.ui.Background;
import proofroom.core.label.Sitting;
import proofroom.core.model.Answer;
import proofroom.core.model.Label;
import proofroom.core.model.SetupException;

/** Where a person is in a sitting, and what they are about to say. Confined to the JavaFX thread. */
final class SittingModel {
    /** The index once every item is done. */
    static final int END = -1;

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

    private final Pace pace = new Pace();
    private boolean saving;

    SittingModel(Sitting sitting) {
        this.sitting = sitting;
        moveTo(sitting.nextOpen(0).orElse(END));
    }

    OptionalDouble secondsAnItem() {
        return pace.seconds();
    }

    boolean isFinished() {
        return sitting.done() == sitting.items().size();
    }

    /** Whether an answer may be given, as far as saving is concerned. */
    boolean isOnAnItem() {
        return !saving && index.get() != END;
    }

    Optional<Label> given() {
        return sitting.labelOf(index.get());
    }

    /** Moves on only once the label is on the disk. */
    void answer(Answer answer) {
        int at = index.get();
        boolean first = given().isEmpty();
        label(answer, () -> {
            if (first) {
                pace.tick(System.nanoTime());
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
        Background.run(
                write,
                written -> {
                    saving = false;
                    problem.set("");
                    then.accept(written);
                    saves.set(saves.get() + 1);
                },
                failure -> {
                    saving = false;
                    if (!(failure instanceof SetupException)) {
                        LogFile.unexpected(failure);
                    }
                    problem.set(requireNonNullElse(failure.getMessage(), failure.toString()));
                });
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
