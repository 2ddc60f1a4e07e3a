package proofroom.app.launch;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.SplitMenuButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import proofroom.app.ui.MenuCommand;
import proofroom.core.project.Project;
import proofroom.viewer.Strings;

/** Runs every system, or from its list just one. */
public final class RunButton extends SplitMenuButton {
    private static final Strings STRINGS = Strings.of(RunButton.class);

    public RunButton(ObservableValue<Project> project, RunLauncher launcher) {
        setText(STRINGS.get("run"));
        setGraphic(new FontIcon(Feather.PLAY));
        setMinWidth(USE_PREF_SIZE);
        getStyleClass().add(Styles.ACCENT);
        setOnAction(event -> launcher.run(List.of()));
        project.subscribe(read -> {
            setDisable(read.systems().isEmpty());
            getItems()
                    .setAll(read.systems().stream()
                            .map(system -> MenuCommand.of(
                                            STRINGS.get("run.one", system.name()),
                                            () -> launcher.run(List.of(system.name())))
                                    .menuItem())
                            .toList());
        });
    }
}
