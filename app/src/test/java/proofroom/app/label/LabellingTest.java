package proofroom.app.label;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import proofroom.app.InWindow;
import proofroom.app.shell.OpenProject;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;
import proofroom.core.media.Picture;
import proofroom.core.model.Answer;
import proofroom.core.model.Label;
import proofroom.core.statistics.Agreement;
import proofroom.core.workspace.Workspace;

/** A sample of eight, worked by the keyboard. The judge passes the even cases. */
class LabellingTest extends InWindow {
    private static final String SYSTEM = "secret_system";
    private static final int CASES = 8;

    private Workspace workspace;

    @BeforeEach
    void drawASample() throws InterruptedException {
        TryOut files = new TryOut(folder)
                .file("scores.csv", "id,hidden_score\n" + lines(n -> "secret_case" + n + "," + (n + 1) % 2))
                .rows(
                        "cases.jsonl",
                        lines(n -> "{'id': 'secret_case%d', 'prompt': 'Poster %d', 'metadata': {'m': 'secret'}}"
                                .formatted(n, n)))
                .rows(
                        "out.jsonl",
                        lines(n -> "{'id': 'secret_case%d', 'output': {'file': '%s'}, 'media': ['%s']}"
                                .formatted(n, path(n), path(n))))
                .file("proofroom.yaml", """
                        name: Test
                        dataset: cases.jsonl
                        systems: {%s: {outputs: out.jsonl}}
                        evaluators:
                          - {type: imported_score, criterion: good, judge: true, question: Is it sharp,
                             file: scores.csv, column: hidden_score, pass_at: 1}
                        """.formatted(SYSTEM));
        IntStream.range(0, CASES).forEach(n -> paint(n, 0xFF000000 + n));
        workspace = files.open();
        workspace.run(SYSTEM, files);
        openLabelScreen();
        eventually(() -> assertThat(stage.getScene().getFocusOwner()).isInstanceOf(AuthorField.class));
        type("me");
        press(KeyCode.ENTER);
        // Every item is also held, by the judge; that offer comes first.
        eventually(() -> assertThat(stage.getScene().getFocusOwner()).isInstanceOf(Button.class));
        eventually(() -> {
            Node draw = stage.getScene().lookup("#draw-good");
            if (!draw.equals(stage.getScene().getFocusOwner())) {
                fire(KeyEvent.KEY_PRESSED, "", KeyCode.TAB);
            }
            assertThat(stage.getScene().getFocusOwner()).isEqualTo(draw);
            fire(KeyEvent.KEY_PRESSED, "", KeyCode.ENTER);
            fire(KeyEvent.KEY_RELEASED, "", KeyCode.ENTER);
        });
        awaitItem(0);
    }

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    @Test
    void aSampleIsLabelledBlindWithAnUndoAndARestart() throws Exception {
        answerTruly(0);
        answerTruly(1);
        int mistaken = poster();
        press(mistaken % 2 == 0 ? KeyCode.X : KeyCode.A);
        awaitItem(3);
        press(KeyCode.BACK_SPACE);
        awaitItem(2);
        assertThat(poster()).isEqualTo(mistaken);

        closeWindow();
        openWindow();
        openLabelScreen();
        awaitItem(2);
        assertThat(poster()).isEqualTo(mistaken);
        IntStream.range(2, CASES).forEach(this::answerTruly);

        assertThat(workspace.labels().history("good").get(0).agreement()).isEqualTo(new Agreement(4, 0, 0, 4, 0, 0));
        assertThat(workspace.labels().all()).hasSize(CASES + 2).allMatch(label -> label.blind() && label.isBy("me"));
        press(KeyCode.ENTER);
        expect("It has 8 of the 30 labels needed.", "hidden_score is 0");
        click("Both pass");
        expect("Passed by both · 4", "hidden_score is 1.");
        pick("Runs");
        expect("Corrected by people", "With 8 labels from this run's own sample");
    }

    @Test
    void aHeldKeyAnswersOnceAndTypingAReasonAnswersNothing() {
        act(() -> fire(KeyEvent.KEY_PRESSED, "", KeyCode.A));
        awaitItem(1);
        press(KeyCode.A);
        type("eaxs");
        press(KeyCode.ENTER, KeyCode.F, KeyCode.X);
        awaitItem(2);
        assertThat(workspace.labels().all())
                .extracting(Label::answer, Label::reason, Label::bookmarked)
                .containsExactly(tuple(Answer.PASS, "", false), tuple(Answer.FAIL, "axs", true));
    }

    @Test
    void theRunIsReadAgainOnLeavingAndNotAfterEachAnswer() {
        OpenProject project = ask(() -> window.project().orElseThrow());
        eventually(
                () -> assertThat(project.selection().snapshotProperty().get()).isNotNull());
        // The second change is noticed only once all that the first one started has been read.
        for (int done = 0; done < 2; done++) {
            int revision = ask(() -> project.model().revisionProperty().get());
            answerTruly(done);
            eventually(
                    () -> assertThat(project.model().revisionProperty().get()).isGreaterThan(revision));
        }
        assertThat(ask(() -> answered(project))).isZero();
        pick("Review");
        eventually(() -> assertThat(answered(project)).isEqualTo(2));
    }

    @Test
    void aChangedFileCanOnlyBeSkipped() {
        paint(workspace.labels().samples().get(0).entries().get(1).position(), -1);
        press(KeyCode.A);
        eventually(() -> assertThat(stage.getScene().lookup(".notice.problem")).isNotNull());
        assertNothingIsGivenAway();
        press(KeyCode.A, KeyCode.S);
        awaitItem(2);
        assertThat(workspace.labels().all()).extracting(Label::answer).containsExactly(Answer.PASS, Answer.SKIP);
    }

    @Test
    void aFailedSaveSaysSoAndStaysOnTheItem() throws SQLException {
        int first = poster();
        sql("CREATE TRIGGER refuse BEFORE INSERT ON labels BEGIN SELECT raise(ABORT, 'refused'); END");
        press(KeyCode.A);
        expect("Not saved");
        awaitItem(0);
        assertThat(poster()).isEqualTo(first);
        sql("DROP TRIGGER refuse");
        press(KeyCode.A);
        awaitItem(1);
    }

    @Test
    void overrulingInReviewIsRecordedWithItsReasonAndIsNotBlind() {
        pick("Review");
        expect("verified");
        press(KeyCode.E);
        act(() -> nodes().filter(node -> "reason".equals(node.getId()))
                .forEach(field -> ((TextField) field).setText("Smudged")));
        click("Save");
        expect("Smudged", "not blind");
        assertThat(workspace.labels().all())
                .extracting(Label::answer, Label::blind)
                .containsExactly(tuple(Answer.FAIL, false));
    }

    private static long answered(OpenProject project) {
        return project.selection().resultsProperty().get().stream()
                .filter(result -> !result.answers().isEmpty())
                .count();
    }

    private void openLabelScreen() {
        open(folder);
        eventually(() -> assertThat(window.project()).isPresent());
        pick("Label");
    }

    private void answerTruly(int done) {
        assertNothingIsGivenAway();
        press(poster() % 2 == 0 ? KeyCode.A : KeyCode.X);
        awaitItem(done + 1);
    }

    private void assertNothingIsGivenAway() {
        String said = ask(() -> stage.getTitle() + told(stage.getScene().getRoot()));
        assertThat(said).contains("Is it sharp").doesNotContain("secret", "hidden_score", ".png", "status-icon");
    }

    /** All that a node could tell the eye, the pointer or a screen reader, whether or not it is visible. */
    private static String told(Node node) {
        return node + " " + node.getStyleClass() + node.getAccessibleText()
                + node.getAccessibleHelp()
                + (node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream()
                                .map(LabellingTest::told)
                                .collect(joining("\n"))
                        : "");
    }

    private void awaitItem(int done) {
        eventually(() -> {
            assertThat(text()).contains(done + " of " + CASES);
            assertThat(nodes())
                    .anyMatch(node -> node.getStyleClass().contains("choices") && node.isDisabled() == (done == CASES));
            assertThat(text()).contains(done == CASES ? "All done" : "Poster ");
        });
    }

    private static int poster() {
        String shown = ask(InWindow::text);
        return shown.charAt(shown.indexOf("Poster ") + "Poster ".length()) - '0';
    }

    private void type(String letters) {
        letters.chars()
                .mapToObj(Character::toString)
                .forEach(letter -> act(() -> {
                    KeyCode code = KeyCode.valueOf(letter.toUpperCase(Locale.ROOT));
                    fire(KeyEvent.KEY_PRESSED, "", code);
                    fire(KeyEvent.KEY_TYPED, letter, KeyCode.UNDEFINED);
                    fire(KeyEvent.KEY_RELEASED, "", code);
                }));
    }

    private void fire(EventType<KeyEvent> type, String typed, KeyCode code) {
        Event.fireEvent(
                stage.getScene().getFocusOwner(), new KeyEvent(type, typed, "", code, false, false, false, false));
    }

    private void sql(String statement) throws SQLException {
        try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(".proofroom/store.db"));
                Statement sql = store.createStatement()) {
            sql.execute(statement);
        }
    }

    private void paint(int n, int argb) {
        TestFiles.write(folder.resolve(path(n)), new Picture(1, 1, new int[] {argb}).png());
    }

    private static String path(int n) {
        return SYSTEM + "/secret" + n + ".png";
    }

    private static String lines(IntFunction<String> line) {
        return IntStream.range(0, CASES).mapToObj(line).collect(joining("\n"));
    }
}
