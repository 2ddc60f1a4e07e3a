package proofroom.app.review;

import proofroom.app.project.OpenProject;
import proofroom.app.ui.Background;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.SystemOpener;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Run;
import proofroom.viewer.Strings;

/** What a reviewer does with the files themselves. */
public record FileActions(OpenProject project) {
    private static final Strings STRINGS = Strings.of(FileActions.class);

    public void showInFolder(MediaRecord file) {
        Background.run(() -> SystemOpener.reveal(project.workspace().media().locate(file)), opened -> {});
    }

    public void copyAccepted() {
        Run run = project.runProperty().get();
        if (run != null) {
            Dialogs.chooseFolder(STRINGS.get("copy.accepted"))
                    .ifPresent(folder -> project.activities()
                            .start(
                                    STRINGS.get("copying"),
                                    activity -> project.workspace().copyAccepted(run, folder, activity::progress),
                                    copied -> project.activities().tell(STRINGS.get("copied", copied, folder))));
        }
    }

    /** Asks where the files are now, and finds them there by digest. */
    public void relink() {
        Dialogs.chooseFolder(STRINGS.get("relink"))
                .ifPresent(folder -> project.activities()
                        .start(
                                STRINGS.get("relinking"),
                                activity -> project.workspace().relink(folder, activity::progress),
                                relinked -> {
                                    project.activities()
                                            .tell(STRINGS.get("relinked", relinked.found(), relinked.lost()));
                                    project.mediaMoved();
                                }));
    }
}
