package proofroom.core.label;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.model.Answer;
import proofroom.core.model.Item;
import proofroom.core.model.Label;
import proofroom.core.model.Run;
import proofroom.core.model.Sample;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;
import proofroom.core.snapshot.Owed;

class SittingTest {
    private static final String REVIEW =
            "{type: rubric_review, criterion: good, question: Good, scale: {0: Bad, 1: Fair, 2: Fine}}";

    @TempDir
    Path folder;

    @Test
    void aSeedRepeatsADrawAndAFurtherSampleTakesOtherCases() throws Exception {
        Function<Sample, List<String>> ids =
                sample -> sample.entries().stream().map(Sample.Entry::caseId).toList();
        try (Judged project = new Judged(folder.resolve("a"), "P".repeat(20));
                Judged twin = new Judged(folder.resolve("b"), "P".repeat(20))) {
            List<String> first = ids.apply(project.draw(12));
            assertThat(first).hasSize(12).doesNotHaveDuplicates().isEqualTo(ids.apply(twin.draw(12)));
            assertThat(ids.apply(project.draw(12))).hasSize(8).doesNotContainAnyElementsOf(first);
            assertThatThrownBy(() -> project.draw(1)).hasMessageContaining("no case left");

            Run other = twin.workspace.run("other", twin.files);
            assertThat(ids.apply(twin.labels().draw("good", List.of(other), 8, 1)))
                    .doesNotContainAnyElementsOf(first);
        }
    }

    @Test
    void reopeningResumesAtTheSamePlaceAndUndoReachesBackPastIt() throws Exception {
        try (Judged project = new Judged(folder, "PPPP")) {
            Sample sample = project.draw(4);
            Sitting before = project.labels().sitting(sample, "First");
            before.answer(0, Answer.PASS, "", false);
            before.answer(1, Answer.SKIP, "", false);
            before.answer(0, Answer.FAIL, "blurred", true);

            Sitting after = project.labels().sitting(sample, "first ");
            assertThat(after.items()).isEqualTo(before.items());
            assertThat(after.nextOpen(0)).hasValue(2);
            assertThat(after.undo()).hasValue(0);
            assertThat(after.labelOf(0).orElseThrow().answer()).isEqualTo(Answer.PASS);
            assertThat(project.labels().all()).hasSize(4);
            assertThat(project.labels().sitting(sample, "second").done()).isZero();
        }
    }

    @Test
    void aFinishedSampleCannotBeAnsweredBlindAgain() throws Exception {
        try (Judged project = new Judged(folder, "PP")) {
            Sample sample = project.draw(2);
            Judged.answer(project.labels().sitting(sample, "first"), "PF");
            assertThatThrownBy(() -> project.labels().sitting(sample, "first")).isInstanceOf(SetupException.class);
        }
    }

    @Test
    void aReviewsVerdictIsPeoplesAnswerOrElseAModelsAndATieIsStillOwed() throws Exception {
        try (Judged project = new Judged(folder, "PPPP", REVIEW)) {
            project.table(Label.Source.MODEL, "id,criterion,label,author\nc0,good,2,m\nc1,good,2,m");
            project.table(Label.Source.HUMAN, "id,criterion,label,author\nc1,good,1,a\nc2,good,2,a\nc2,good,0,b");

            assertThat(project.result(0).verdict("good").passed()).isTrue();
            assertThat(project.result(0).verdict("good").reason()).startsWith("Model-labelled");
            assertThat(project.result(1).verdict("good").failed()).isTrue();
            assertThat(project.result(1).verdict("good").score()).isEqualTo(1);
            assertThat(project.result(2).verdict("good").cause()).isEqualTo(Verdict.Cause.UNLABELLED);
            assertThat(project.workspace
                            .snapshot(project.run)
                            .summaries()
                            .get(0)
                            .modelLabelled())
                    .isEqualTo(1);
            Owed owed = project.labels().owed(List.of(project.run)).get(0);
            assertThat(project.labels().sitting(owed, "c").items())
                    .extracting(Item::id)
                    .containsExactlyInAnyOrder("c0", "c2", "c3");
        }
    }

    @Test
    void aLabelStaysWithTheOutputThatWasSeen() throws Exception {
        try (Judged project = new Judged(folder, "PP", REVIEW)) {
            project.label("PP");
            project.files.rows("mine.jsonl", "{'id': 'c0', 'output': 'mine 0'}", "{'id': 'c1', 'output': 'redone'}");
            assertThat(project.workspace.results(project.workspace.run("mine", project.files)))
                    .extracting(result -> result.verdict("good").status())
                    .containsExactly(Verdict.Status.PASS, Verdict.Status.MISSING);
        }
    }

    @Test
    void heldItemsNeedAReasonAndAreNotBlind() throws Exception {
        try (Judged project = new Judged(folder, "PFF", Judged.JUDGE.replace("judge: true, ", "") + "}")) {
            Files.writeString(
                    folder.resolve("proofroom.yaml"),
                    "\naccept: {review_if_failed: [good]}",
                    StandardOpenOption.APPEND);
            project.workspace.reload();
            Sitting sitting = project.labels()
                    .sitting(project.labels().owed(List.of(project.run)).get(0), "first");
            assertThat(sitting.items()).extracting(Item::id).containsExactlyInAnyOrder("c1", "c2");
            assertThatThrownBy(() -> sitting.answer(0, Answer.PASS, " ", false)).hasMessageContaining("needs a reason");
            assertThat(sitting.answer(0, Answer.PASS, "It reads well", false).blind())
                    .isFalse();
            assertThat(project.labels().owed(List.of(project.run)).get(0).count())
                    .isEqualTo(1);
        }
    }
}
