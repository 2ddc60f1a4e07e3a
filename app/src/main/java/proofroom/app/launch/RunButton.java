package proofroom.app.launch;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Command;
import proofroom.viewer.Strings;

/** Runs every system, or from its list just one. */
public final class RunButton extends SplitMenuButton {
    private static final Strings STRINGS = Strings.of(RunButton.class);

    public RunButton(OpenProject project) {
        RunLauncher launcher = new RunLauncher(project);
        setText(STRINGS.get("run"));
        setGraphic(new FontIcon(Feather.PLAY));
        setMinWidth(USE_PREF_SIZE);
        getStyleClass().add(Styles.ACCENT);
        setOnAction(event -> launcher.run(List.of()));
        project.projectProperty().subscribe(read -> {
            setDisable(read.systems().isEmpty());
            getItems()
                    .setAll(read.systems().stream()
                            .map(system -> Command.of(
                                            STRINGS.get("run.one", system.name()),
                                            () -> launcher.run(List.of(system.name())))
                                    .menuItem())
                            .toList());
        });
    }

    /** The same and more, for the menu bar. */
    public static List<Command> commands(OpenProject project) {
        RunLauncher launcher = new RunLauncher(project);
        return List.of(
                Command.shortcut(STRINGS.get("run.all"), KeyCode.R, () -> launcher.run(List.of())),
                Command.shortcut(
                        STRINGS.get("evaluate"),
                        KeyCode.E,
                        () -> Optional.ofNullable(project.runProperty().get()).ifPresent(launcher::evaluate)));
    }
}
