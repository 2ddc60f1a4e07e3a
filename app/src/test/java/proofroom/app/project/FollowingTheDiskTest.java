package proofroom.app.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import proofroom.app.WithoutWindow;
import proofroom.core.Lettered;
import proofroom.core.model.Criterion;
import proofroom.core.model.Label;
import proofroom.core.model.Run;

class FollowingTheDiskTest extends WithoutWindow {
    private static final String PROJECT = "evaluators: [" + Lettered.CHECK + "]";

    @BeforeEach
    void createProject() {
        create(PROJECT);
    }

    private void look() {
        project.checkForChanges();
        tasks.finish();
    }

    @Test
    void theFirstRunToAppearIsChosenAndALaterOneIsOnlyListed() throws InterruptedException {
        open();
        Run first = lettered.run("old", "P");
        look();
        lettered.run("new", "F");
        look();

        assertThat(project.runs()).hasSize(2);
        assertThat(selection.snapshotProperty().get().run().id()).isEqualTo(first.id());
    }

    @Test
    void nothingIsReadAgainWhileNothingChangesEvenWithAMistake() {
        open();
        look();
        assertThat(project.revisionProperty().get()).isZero();

        lettered.files.file("proofroom.yaml", "nmae: x");
        look();
        look();

        assertThat(project.revisionProperty().get()).isOne();
        assertThat(project.mistakeProperty().get()).isNotNull();
        assertThat(project.criteria()).extracting(Criterion::name).containsExactly("fits");
    }

    @Test
    void aMistakeEndsWhenTheFileThatItWaitsForAppears() {
        open();
        lettered.files.file(
                "proofroom.yaml",
                "systems: {old: {outputs: old.jsonl}}\nevaluators: [{type: rubric_judge, criterion: q, base_url: 'http://127.0.0.1:9', model: m, rubric_file: later.md}]");
        look();
        assertThat(project.mistakeProperty().get()).hasMessageContaining("later.md");

        lettered.files.file("later.md", "Is it sharp?");
        look();

        assertThat(project.mistakeProperty().get()).isNull();
    }

    @Test
    void anUnexpectedFailureToReadTheStoreIsReportedOnce() throws SQLException {
        open();
        try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(".proofroom/store.db"));
                Statement statement = store.createStatement()) {
            statement.execute("ALTER TABLE runs RENAME TO gone");
        }

        for (int look = 0; look < 3; look++) {
            project.checkForChanges();
            tasks.work();
            tasks.deliver();
        }

        assertThat(tasks.failures).hasSize(1);
    }

    @Test
    void aDeletedRunGivesWayToTheNewestThatIsLeft() throws InterruptedException {
        Run old = lettered.run("old", "P");
        Run newest = lettered.run("new", "F");
        open();

        lettered.workspace.history().delete(newest);
        look();

        assertThat(selection.snapshotProperty().get().run().id()).isEqualTo(old.id());
    }

    @Test
    void aLargeRunShowsItsFirstRowsBeforeTheRest() throws InterruptedException {
        Run large = lettered.run("old", "P ".repeat(RunSelection.FIRST_ROWS + 1));
        lettered.run("new", "P");
        open();

        selection.choose(large);
        tasks.work();
        tasks.deliver();
        assertThat(selection.resultsProperty().get()).hasSize(RunSelection.FIRST_ROWS);
        assertThat(selection.snapshotProperty().get()).isNull();

        tasks.finish();
        assertThat(selection.resultsProperty().get()).hasSize(large.size());
    }

    @Test
    void whatWasReadForOneRunIsNeverShownUnderAnother() throws InterruptedException {
        Run old = lettered.run("old", "F");
        Run newest = lettered.run("new", "P");
        open();
        selection.choose(old);
        tasks.work();

        selection.choose(newest);
        tasks.deliver();

        assertThat(selection.resultsProperty().get()).isEmpty();
    }

    @Test
    void aChangeDuringAPauseIsReadAfterwards() throws InterruptedException {
        lettered.run("new", "P");
        open();
        selection.setPaused(true);
        lettered.label(Label.Source.HUMAN, "c0,fits,fail,first,Blurred");
        look();
        assertThat(selection.resultsProperty().get().get(0).answers("fits").labels())
                .isEmpty();

        selection.setPaused(false);
        tasks.finish();

        assertThat(selection.resultsProperty().get().get(0).answers("fits").labels())
                .hasSize(1);
    }

    @Test
    void aSlowReadingIsFollowedByARestThreeTimesAsLong() throws InterruptedException {
        lettered.run("new", "P");
        open();
        project.refresh();
        tasks.work();
        tasks.deliver();
        assertThat(selection.mayReadAgain()).isFalse();
        tasks.pass(Duration.ofSeconds(2));
        tasks.finish();

        tasks.pass(Duration.ofSeconds(5));
        assertThat(selection.mayReadAgain()).isFalse();
        tasks.pass(Duration.ofSeconds(1));
        assertThat(selection.mayReadAgain()).isTrue();
    }
}
