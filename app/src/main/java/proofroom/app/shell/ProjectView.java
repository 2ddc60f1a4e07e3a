package proofroom.app.shell;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.launch.RunButton;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Command;
import proofroom.app.ui.Screen;
import proofroom.app.ui.Stepwise;
import proofroom.app.ui.Ui;
import proofroom.core.project.Project;
import proofroom.viewer.Strings;

/** An open project: its name, its tabs and the Run button, over the screen in front. */
final class ProjectView extends BorderPane {
    private static final Strings STRINGS = Strings.of(ProjectView.class);

    private final OpenProject project;
    private final Map<String, Screen> made = new HashMap<>();
    private Subscription following;
    private boolean hidden;
    private @Nullable Screen front;

    /** @param turned hears of each screen that comes to the front */
    ProjectView(OpenProject project, Supplier<List<Command>> otherProjects, Consumer<Screen> turned) {
        this.project = project;
        MenuButton name = Ui.styled(new MenuButton(), Styles.FLAT, "project-name");
        name.setMnemonicParsing(false);
        name.textProperty().bind(project.projectProperty().map(Project::name));
        name.getItems()
                .setAll(otherProjects.get().stream().map(Command::menuItem).toList());
        HBox header = Ui.styled(Ui.row(2, name), "header");
        Screens.ALL.forEach(type -> header.getChildren().add(tab(type)));
        header.getChildren().addAll(Ui.spacer(), new RunButton(project));
        VBox top = new VBox(header);
        setTop(top);
        following = project.mistakeProperty().subscribe(mistake -> {
            top.getChildren().setAll(header);
            if (!mistake.isEmpty()) {
                Button edit = Ui.button(STRINGS.get("edit"), Feather.EDIT_2, () -> ProjectCommands.edit(project));
                top.getChildren().add(Ui.styled(Ui.banner(Styles.DANGER, mistake, edit), "flush"));
            }
        });
        unlessHidden(() -> screen(project.screenProperty().get()));
        unlessHidden(() ->
                following = following.and(project.screenProperty().subscribe(id -> turned.accept(turnTo(id)))));
    }

    OpenProject project() {
        return project;
    }

    @Nullable
    Screen screen() {
        return front;
    }

    /** Stops following the project, which stays open. */
    void hide() {
        hidden = true;
        following.unsubscribe();
        if (front != null) {
            front.hidden();
        }
    }

    void close() {
        hide();
        project.close();
    }

    private void unlessHidden(Runnable step) {
        Stepwise.inTurn(() -> {
            if (!hidden) {
                step.run();
            }
        });
    }

    private Screen screen(String id) {
        Screens.Type type = Screens.ALL.stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        return made.computeIfAbsent(id, key -> type.make().apply(project));
    }

    private Screen turnTo(String id) {
        if (front != null) {
            front.hidden();
        }
        Screen screen = screen(id);
        front = screen;
        setCenter(screen.view());
        screen.shown();
        return screen;
    }

    private Button tab(Screens.Type type) {
        Button tab = Ui.button(
                Screens.title(type.id()),
                type.icon(),
                () -> project.screenProperty().set(type.id()),
                Styles.FLAT,
                "screen-tab");
        project.screenProperty()
                .subscribe(
                        id -> tab.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), id.equals(type.id())));
        return tab;
    }
}
