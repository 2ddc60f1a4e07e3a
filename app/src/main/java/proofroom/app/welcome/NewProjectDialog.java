package proofroom.app.welcome;

import atlantafx.base.theme.Styles;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.core.project.ProjectDraft;
import proofroom.viewer.Strings;

/** Shows how a plain folder's files would be matched, and asks whether to make that project. */
public final class NewProjectDialog {
    private static final Strings STRINGS = Strings.of(NewProjectDialog.class);

    private NewProjectDialog() {}

    /** @param sharedNames as {@link ProjectDraft#sharedNames}, which is slow for a large folder */
    public static void show(ProjectDraft draft, int sharedNames, Runnable agreed) {
        VBox systems = new VBox(8);
        for (ProjectDraft.DraftSystem system : draft.systems()) {
            systems.getChildren()
                    .add(new VBox(
                            Ui.row(
                                    8,
                                    Ui.label(system.name(), Styles.TEXT_BOLD),
                                    Ui.badge(
                                            STRINGS.get(
                                                    "draft.files",
                                                    system.files().size()),
                                            "quiet")),
                            Ui.label(
                                    String.join(
                                            ", ",
                                            system.files()
                                                    .subList(
                                                            0,
                                                            Math.min(
                                                                    6,
                                                                    system.files()
                                                                            .size()))),
                                    Styles.TEXT_MUTED,
                                    Styles.TEXT_SMALL)));
        }
        ScrollPane list = Ui.scrolling(systems);
        list.setPrefViewportHeight(Math.min(5, draft.systems().size()) * 48);
        VBox content = new VBox(
                12,
                Ui.paragraph(STRINGS.get("draft.what", draft.folder())),
                Ui.label(STRINGS.get("draft.systems"), "overline"),
                list);
        if (draft.systems().size() > 1) {
            content.getChildren().add(Ui.paragraph(STRINGS.get("draft.shared", sharedNames), Styles.TEXT_MUTED));
        }
        Dialogs.ask(STRINGS.get("draft"), content, STRINGS.get("draft.make"), agreed);
    }
}
