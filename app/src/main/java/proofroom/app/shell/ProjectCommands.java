package proofroom.app.shell;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import proofroom.app.evaluators.EvaluatorDialog;
import proofroom.app.export.Exports;
import proofroom.app.launch.RunButton;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Background;
import proofroom.app.ui.Command;
import proofroom.app.ui.SystemOpener;
import proofroom.viewer.Strings;

/** The Project menu. */
final class ProjectCommands {
    private static final Strings STRINGS = Strings.of(ProjectCommands.class);

    private ProjectCommands() {}

    static List<Command> of(OpenProject project) {
        List<Command> commands = new ArrayList<>(RunButton.commands(project));
        commands.add(EvaluatorDialog.command(project));
        commands.addAll(new Exports(project).commands());
        commands.add(Command.of(STRINGS.get("edit"), () -> edit(project)));
        commands.add(Command.shortcut(
                STRINGS.get("log"),
                KeyCode.L,
                () -> LogWindow.show(project.activities().log())));
        return commands;
    }

    static void edit(OpenProject project) {
        Background.run(() -> SystemOpener.open(project.workspace().project().file()), opened -> {});
    }
}
