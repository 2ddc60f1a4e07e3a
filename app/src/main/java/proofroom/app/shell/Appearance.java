package proofroom.app.shell;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import proofroom.app.settings.UserSettings;
import proofroom.app.ui.MenuCommand;
import proofroom.app.ui.Theme;
import proofroom.viewer.Strings;

/** The window's size, theme and language, which are remembered between starts. */
final class Appearance {
    private static final Strings STRINGS = Strings.of(Appearance.class);
    private static final Locale SYSTEM_LOCALE = Locale.getDefault();

    private final UserSettings settings;
    private final Runnable rebuild;

    /** @param rebuild makes the window's contents anew, in the language and with the commands of the moment */
    Appearance(UserSettings settings, Runnable rebuild) {
        this.settings = settings;
        this.rebuild = rebuild;
    }

    void apply(Stage stage) {
        stage.getIcons()
                .add(new Image(
                        requireNonNull(Appearance.class.getResource("icon.png")).toExternalForm()));
        Theme.apply(settings.flag("dark"));
        applyLanguage();
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(screen.getWidth(), settings.number("window.width", 1440)));
        stage.setHeight(Math.min(screen.getHeight(), settings.number("window.height", 900)));
        holdSizeWhileOpening(stage);
        stage.setMaximized(settings.flag("window.maximized"));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            settings.put("window.maximized", stage.isMaximized());
            if (!stage.isMaximized()) {
                settings.put("window.width", Math.round(stage.getWidth()));
                settings.put("window.height", Math.round(stage.getHeight()));
            }
        });
    }

    /** Under some X11 window managers, JavaFX shrinks a window to its least size just after showing it. */
    private static void holdSizeWhileOpening(Stage stage) {
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition opening = new PauseTransition(javafx.util.Duration.seconds(2));
        opening.setOnFinished(event -> {
            stage.setMinWidth(Math.min(900, stage.getWidth()));
            stage.setMinHeight(Math.min(600, stage.getHeight()));
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> opening.play());
    }

    List<MenuCommand> commands() {
        return List.of(
                MenuCommand.shortcut(STRINGS.get("theme"), KeyCode.D, () -> {
                    settings.put("dark", !settings.flag("dark"));
                    Theme.apply(settings.flag("dark"));
                    settings.saveSoon();
                }),
                // Each language is named in itself, for somebody who can't read the present one.
                MenuCommand.of("English", () -> setLanguage("en")),
                MenuCommand.of("한국어 (Korean)", () -> setLanguage("ko")),
                MenuCommand.of(STRINGS.get("language.system"), () -> setLanguage("")));
    }

    private void setLanguage(String language) {
        settings.put("language", language);
        settings.saveSoon();
        applyLanguage();
        rebuild.run();
    }

    private void applyLanguage() {
        Locale.setDefault(settings.get("language")
                .filter(tag -> !tag.isEmpty())
                .map(Locale::forLanguageTag)
                .orElse(SYSTEM_LOCALE));
    }
}
