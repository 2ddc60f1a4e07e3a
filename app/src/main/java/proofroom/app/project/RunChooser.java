package proofroom.app.project;

import javafx.scene.control.MenuButton;
import proofroom.app.ui.Command;
import proofroom.app.ui.Figures;
import proofroom.viewer.Strings;

/** Shows the project's chosen run, and chooses another. */
public final class RunChooser extends MenuButton {
    public RunChooser(OpenProject project) {
        setMnemonicParsing(false);
        setAccessibleText(Strings.of(RunChooser.class).get("run"));
        project.runProperty().subscribe(run -> setText(run == null ? "" : Figures.name(run)));
        Runnable list = () -> getItems()
                .setAll(project.runs().stream()
                        .map(run -> Command.of(Figures.name(run), () -> project.choose(run))
                                .menuItem())
                        .toList());
        project.runs().subscribe(list);
        list.run();
    }
}
