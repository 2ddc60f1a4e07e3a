package proofroom.core.decision;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.Lettered;
import proofroom.core.model.Label;
import proofroom.core.model.Run;
import proofroom.core.project.AcceptRules;

class AcceptanceTest {
    private static final String REVIEWED = "evaluators: [" + Lettered.CHECK
            + ", {type: regex, criterion: named, output_field: by, pattern: new}]\naccept: {require: [named], review_if_failed: [fits]}";

    @TempDir
    Path folder;

    private static List<String> words(Lettered project, Run run) {
        return project.workspace.results(run).stream()
                .map(result -> AcceptRules.word(result.verdict("accepted").status()))
                .toList();
    }

    @Test
    void aFailureRejectsAndAMissingVerdictHolds() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.CHECK + "]")) {
            assertThat(words(project, project.run("new", "P F M"))).containsExactly("accepted", "rejected", "held");
        }
    }

    @Test
    void peopleHaveTheLastWordAndATieHolds() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.CHECK + "]")) {
            Run run = project.run("new", "P F P F");
            project.label(
                    Label.Source.HUMAN, "c0,fits,fail,a,", "c1,fits,pass,a,", "c2,fits,pass,a,", "c2,fits,fail,b,");
            project.label(Label.Source.MODEL, "c3,fits,pass,m,");

            assertThat(words(project, run)).containsExactly("rejected", "accepted", "held", "rejected");
        }
    }

    @Test
    void aReviewedFailureIsHeldUntilAPersonAnswersWithAReason() throws InterruptedException {
        try (Lettered project = new Lettered(folder, REVIEWED)) {
            Run run = project.run("new", "F F F F P");
            project.label(Label.Source.HUMAN, "c1,fits,pass,a,", "c2,fits,pass,a,misread", "c3,fits,fail,a,");

            assertThat(words(project, run)).containsExactly("held", "held", "accepted", "rejected", "accepted");
        }
    }

    @Test
    void anUnvalidatedJudgeNeitherAcceptsNorRejects() throws InterruptedException {
        try (Lettered project = new Lettered(folder, "evaluators: [" + Lettered.JUDGE + "]")) {
            assertThat(words(project, project.run("new", "P F"))).containsExactly("held", "held");
        }
    }
}
