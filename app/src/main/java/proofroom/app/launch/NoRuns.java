package proofroom.app.launch;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Ui;
import proofroom.viewer.Strings;

/** What a screen shows until the project has a run. */
public final class NoRuns {
    private static final Strings STRINGS = Strings.of(NoRuns.class);

    private NoRuns() {}

    public static Node of(OpenProject project) {
        return Ui.placeholder(
                Feather.PLAY_CIRCLE,
                STRINGS.get("none"),
                STRINGS.get("none.advice"),
                Ui.button(
                        STRINGS.get("run.all"),
                        Feather.PLAY,
                        () -> new RunLauncher(project).run(List.of()),
                        Styles.ACCENT));
    }
}
