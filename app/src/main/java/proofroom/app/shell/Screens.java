package proofroom.app.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.compare.CompareScreen;
import proofroom.app.judges.JudgesScreen;
import proofroom.app.label.LabelScreen;
import proofroom.app.project.OpenProject;
import proofroom.app.review.ReviewScreen;
import proofroom.app.runs.RunsScreen;
import proofroom.app.ui.Command;
import proofroom.app.ui.Screen;
import proofroom.viewer.Strings;

/** The tabs of an open project, in order. A new screen is one line here, and its title in the strings. */
final class Screens {
    record Type(String id, Ikon icon, Function<OpenProject, Screen> make) {}

    static final List<Type> ALL = all();

    private Screens() {}

    private static List<Type> all() {
        List<Type> types = new ArrayList<>();
        types.add(new Type("runs", Feather.BAR_CHART_2, RunsScreen::new));
        types.add(new Type("review", Feather.IMAGE, ReviewScreen::new));
        types.add(new Type("compare", Feather.COLUMNS, CompareScreen::new));
        types.add(new Type("label", Feather.TAG, LabelScreen::new));
        types.add(new Type("judges", Feather.AWARD, JudgesScreen::new));
        return List.copyOf(types);
    }

    static String title(String id) {
        return Strings.of(Screens.class).get("screen." + id);
    }

    static List<Command> commands(OpenProject project) {
        return IntStream.range(0, ALL.size())
                .mapToObj(i -> Command.shortcut(
                        title(ALL.get(i).id()),
                        KeyCode.valueOf("DIGIT" + (i + 1)),
                        () -> project.screenProperty().set(ALL.get(i).id())))
                .toList();
    }
}
