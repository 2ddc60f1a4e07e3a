package proofroom.app.project;

import java.util.Comparator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.MenuButton;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Command;
import proofroom.app.ui.Figures;
import proofroom.core.model.Run;

/** A choice among the project's runs, which is kept while the list changes. */
public final class RunBox extends MenuButton {
    private final OpenProject project;
    private final ObjectProperty<@Nullable Run> value = new SimpleObjectProperty<>();

    public RunBox(String name, OpenProject project) {
        this.project = project;
        setMnemonicParsing(false);
        setAccessibleText(name);
        value.subscribe(run -> setText(run == null ? "–" : Figures.name(run)));
        addEventHandler(ON_SHOWING, event -> list());
        list();
    }

    public ObjectProperty<@Nullable Run> valueProperty() {
        return value;
    }

    public @Nullable Run getValue() {
        return value.get();
    }

    public void setValue(@Nullable Run run) {
        value.set(run);
    }

    /** Chooses the likeliest baseline for a run: the latest of another system, or else an earlier one of its own. */
    public void suggestAgainst(Run candidate) {
        value.set(project.runs().stream()
                .filter(run -> !run.id().equals(candidate.id()))
                .min(Comparator.comparing(run -> run.system().equals(candidate.system())))
                .orElse(null));
    }

    private void list() {
        getItems()
                .setAll(project.runs().stream()
                        .map(run -> Command.of(Figures.name(run), () -> value.set(run))
                                .menuItem())
                        .toList());
    }
}
