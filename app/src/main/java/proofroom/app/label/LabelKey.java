package proofroom.app.label;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import proofroom.core.model.Json;
import proofroom.viewer.Strings;

/** What a key does while labelling. A scale's levels have the digits. */
enum LabelKey {
    PASS(KeyCode.A),
    FAIL(KeyCode.X),
    SKIP(KeyCode.S),
    UNDO(KeyCode.BACK_SPACE),
    REASON(KeyCode.E),
    BOOKMARK(KeyCode.F),
    PREVIOUS(KeyCode.LEFT),
    NEXT(KeyCode.RIGHT),
    CHOICE_ABOVE(KeyCode.UP),
    CHOICE_BELOW(KeyCode.DOWN),
    CONFIRM(KeyCode.ENTER),
    REPLIES(KeyCode.V),
    PANELS(KeyCode.H),
    LEAVE(KeyCode.Q);

    private final KeyCode code;

    LabelKey(KeyCode code) {
        this.code = code;
    }

    static Optional<LabelKey> of(KeyCode code) {
        return Stream.of(values()).filter(key -> key.code == code).findFirst();
    }

    KeyCode code() {
        return code;
    }

    /** Whether holding the key down goes on doing it. */
    boolean repeats() {
        return code.isArrowKey();
    }

    String label() {
        return Strings.of(LabelKey.class).get("key." + Json.name(this));
    }
}
