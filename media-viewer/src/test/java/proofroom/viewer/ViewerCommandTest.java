package proofroom.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ViewerCommandTest {
    private static Optional<ViewerCommand> press(KeyCode code, boolean shift, boolean control) {
        return ViewerCommand.of(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, shift, control, false, false));
    }

    @ParameterizedTest
    @EnumSource
    void eachCommandHasItsOwnKey(ViewerCommand command) {
        KeyCodeCombination key = command.key();

        assertThat(press(key.getCode(), key.getShift() == KeyCombination.ModifierValue.DOWN, false))
                .contains(command);
        assertThat(press(key.getCode(), false, true)).isEmpty();
    }

    @Test
    void namesFollowTheDefaultLocaleAtTheTimeOfTheCall() {
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.KOREAN);
            assertThat(ViewerCommand.values())
                    .allSatisfy(command -> assertThat(command.label()).containsPattern("\\p{IsHangul}"));
            Locale.setDefault(Locale.FRENCH);
            assertThat(ViewerCommand.ZOOM_IN.label()).isEqualTo("Zoom in");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void anApostropheNeedsNoEscaping() {
        assertThat(Strings.of(Strings.class).get("unavailable.broken", "unused"))
                .isEqualTo("The file can't be decoded");
    }
}
