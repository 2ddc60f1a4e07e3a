package proofroom.app.export;

import java.nio.file.Path;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import proofroom.app.project.OpenProject;
import proofroom.app.review.FileActions;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.core.report.bundle.Bundle;
import proofroom.viewer.Strings;

/** A bundle that has been dropped on the window. */
public final class BundleArrival {
    private static final Strings STRINGS = Strings.of(BundleArrival.class);

    private BundleArrival() {}

    /** Asks first, since what is merged into a project can't be taken out again. */
    public static void offer(Path file, OpenProject project, Runnable openAlone) {
        ToggleGroup choice = new ToggleGroup();
        RadioButton merge = new RadioButton(
                STRINGS.get("arrived.merge", project.projectProperty().get().name()));
        RadioButton alone = new RadioButton(STRINGS.get("arrived.alone"));
        merge.setMnemonicParsing(false);
        choice.getToggles().addAll(merge, alone);
        merge.setSelected(true);
        Dialogs.ask(String.valueOf(file.getFileName()), new VBox(10, merge, alone), STRINGS.get("arrived.go"), () -> {
            if (merge.isSelected()) {
                merge(file, project);
            } else {
                openAlone.run();
            }
        });
    }

    /** Beside the bundle and named after it. The same bundle finds the same folder again, with the labels given there. */
    public static Path folderFor(Path file) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + " bundle");
    }

    /** Says what came, and where there are new runs, offers to find their files. */
    public static void arrived(Bundle.Imported imported, OpenProject project) {
        String summary = STRINGS.get(
                "arrived", imported.newRuns(), imported.updatedRuns(), imported.newLabels(), imported.knownLabels());
        project.refresh();
        project.activities().tell(summary);
        if (imported.newRuns() > 0) {
            Dialogs.ask(
                    STRINGS.get("where"),
                    new VBox(10, Ui.paragraph(summary), Ui.paragraph(STRINGS.get("where.why"))),
                    STRINGS.get("where.choose"),
                    new FileActions(project)::relink);
        }
    }

    static void merge(Path file, OpenProject project) {
        project.activities()
                .start(
                        STRINGS.get("reading", file.getFileName()),
                        activity -> project.workspace().sharing().merge(file),
                        imported -> arrived(imported, project));
    }
}
