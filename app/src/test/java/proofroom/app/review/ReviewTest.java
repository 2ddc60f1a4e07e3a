package proofroom.app.review;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import proofroom.app.InWindow;
import proofroom.app.project.OpenProject;
import proofroom.app.settings.UserSettings;
import proofroom.core.TestFiles;
import proofroom.core.run.MediaAudit;
import proofroom.core.run.RunListener;
import proofroom.core.workspace.Workspace;

class ReviewTest extends InWindow {
    private void openPosters() {
        TestFiles.awkwardAs("poster_ok.png", folder.resolve("a_fine.png"));
        TestFiles.awkwardAs("red.bmp", folder.resolve("b_flat.bmp"));
        TestFiles.awkwardAs("poster_orange.png", folder.resolve("c_orange.png"));
        open(folder);
        expect("Make a project of this folder?", "3 files");
        click("Make the project");
        expect("Evaluated 3 items.", "3 of 3 items", "verified");
        eventually(
                () -> assertThat(panel()).contains("a_fine", "It is not blank").doesNotContain("Not reached"));
    }

    private String panel() {
        return stage.getScene().lookup(".item-panel").lookupAll(".label").stream()
                .map(label -> ((Label) label).getText())
                .collect(joining("\n"));
    }

    @Test
    void aPlainFolderBecomesAProjectWhoseItemsAreWalkedByKeyboard() {
        openPosters();

        press(KeyCode.DOWN);

        eventually(() -> assertThat(panel()).contains("b_flat", "It is blank"));
        expect("bmp · ");
    }

    @Test
    void aCountOnRunsLeadsToThoseItems() {
        openPosters();

        click("Runs");
        expect("66.7%", "2 of 3");
        click("1 failed");

        expect("1 of 3 items", "It is blank");
    }

    @Test
    void searchingNarrowsTheListAndTypingIsNoCommand() {
        openPosters();
        pick("Search");

        press(KeyCode.G);
        act(() -> ((TextField) stage.getScene().getFocusOwner()).setText("ORANGE"));

        expect("1 of 3 items");
        eventually(() -> assertThat(panel()).contains("c_orange"));
        assertThat(ask(() -> stage.getScene().lookup(".contact-sheet"))).isNull();
    }

    @Test
    void theContactSheetShowsEveryThumbnail() {
        openPosters();

        press(KeyCode.G);

        eventually(() -> assertThat(stage.getScene().getRoot().lookupAll(".tile .image-view"))
                .filteredOn(view -> ((ImageView) view).getImage() != null)
                .hasSizeGreaterThanOrEqualTo(3));
    }

    @Test
    void aChangedFileIsNotShown() {
        openPosters();
        TestFiles.awkwardAs("blue.bmp", folder.resolve("b_flat.bmp"));

        press(KeyCode.DOWN);

        eventually(() -> assertThat(text()).containsIgnoringCase("changed").doesNotContain("verified"));
    }

    @Test
    void aMovedFileIsShownOnceItIsFoundAgain() throws IOException, InterruptedException {
        openPosters();
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Files.move(folder.resolve("b_flat.bmp"), elsewhere.resolve("moved.bmp"));
        press(KeyCode.DOWN);
        eventually(() -> assertThat(text()).contains("It is blank").doesNotContain("verified"));
        OpenProject project = ask(() -> window.project().orElseThrow());

        project.workspace().relink(elsewhere, MediaAudit.Progress.NONE);
        act(project::mediaMoved);

        expect("It is blank", "verified");
    }

    @Test
    void anEditedProjectFileIsPickedUpAndAMistakeShowsItsLine() throws IOException {
        openPosters();
        Path file = folder.resolve("proofroom.yaml");
        String yaml = Files.readString(file);

        Files.writeString(file, "\nnmae: x\n" + yaml);
        expect("proofroom.yaml, line 2: `nmae` is not a key here", "3 of 3 items");

        Files.writeString(file, yaml + "  - {type: media_check, criterion: is_png, formats: [png]}\n");
        click("Runs");
        click("Evaluate again");
        expect("is_png");
        assertThat(ask(InWindow::text)).doesNotContain("nmae");
    }

    @Test
    void aRunFromAnotherWorkspaceAppears() throws InterruptedException {
        openPosters();
        click("Runs");
        TestFiles.awkward("black.png", folder);

        try (Workspace other = Workspace.open(folder)) {
            other.run(other.project().systems().get(0).name(), RunListener.NONE);
        }

        expect("4 items");
    }

    @Test
    void noTwoCommandsOfAScreenShareAKey() {
        openPosters();

        for (String screen : List.of("Runs", "Review", "Compare", "Label", "Judges")) {
            click(screen);
            assertThat(ask(() -> ((MenuBar) stage.getScene().lookup(".menu-bar"))
                            .getMenus().stream()
                                    .flatMap(menu -> menu.getItems().stream())
                                    .flatMap(item -> Stream.ofNullable(item.getAccelerator()))
                                    .toList()))
                    .isNotEmpty()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void theLanguageChangesAtOnceAndIsRemembered() {
        openPosters();

        pick("한국어 (Korean)");

        expect("항목 3개 중 3개");
        press(KeyCode.DOWN);
        expect("It is blank");
        pick("실행");
        click("실패 1");
        expect("항목 3개 중 1개");
        eventually(() -> assertThat(new UserSettings(machine()).get("language")).contains("ko"));
    }
}
