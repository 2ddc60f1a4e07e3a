package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A judge decides only what it has earned, and every rule that rests on it allows for its errors. */
class JudgedRulesTest {

    private static final String MIXED = "P".repeat(30) + "F".repeat(10);

    private Scenario project;

    @BeforeEach
    void start(@TempDir Path folder) {
        project = new Scenario(folder);
    }

    @Test
    void aRejectedJudgeLetsNothingThroughUnderReviewIfFailed() {
        project.cases(80)
                .outputs("old", "P".repeat(80))
                .outputs("new", "P".repeat(80))
                .project(
                        Scenario.JUDGE + ", {type: regex, criterion: taken, output_field: take, pattern: '.'}",
                        "{criterion: accepted, min_rate: 0.9}",
                        "accept: {require: [taken], review_if_failed: [fits]}")
                .run("run")
                .label("old", "fits", "PF".repeat(40));
        project.expect(4, "gate", "new").contains("The judge `fits` is rejected");
        project.label("new", "fits", "P".repeat(80));
        project.run("gate", "new");
    }

    @Test
    void acceptanceIsCorrectedAsTheJudgesOwnCriterionIs() {
        String judged = ("P".repeat(185) + "F".repeat(15)).repeat(10);
        String truth = ("P".repeat(172) + "F".repeat(28)).repeat(10);
        project.cases(2000)
                .outputs("new", judged)
                .project(Scenario.JUDGE, "{criterion: fits, min_rate: 0.9}, {criterion: accepted, min_rate: 0.9}")
                .run("run", "new");
        project.labelSample("new", "fits", 400, 400, truth);
        JsonNode rules = project.json("gate", "new").get("rules");
        assertThat(rules.findValuesAsText("decision")).doesNotContain("PASS", "MANUAL_REVIEW");
        assertThat(rules.get(1).get("reason")).isEqualTo(rules.get(0).get("reason"));
    }

    @Test
    void anotherRunsLabelsCorrectThroughErrorRatesAndNotThroughTheirMeanError() {
        // The judge passes two in five of the bad outputs. The candidate is 75% good, and the labelled run 90%.
        project.cases(2000)
                .outputs("old", ("P".repeat(94) + "F".repeat(6)).repeat(20))
                .outputs("new", ("P".repeat(85) + "F".repeat(15)).repeat(20))
                .project(Scenario.JUDGE, "{criterion: fits, min_rate: 0.77}")
                .run("run")
                .label("old", "fits", ("P".repeat(90) + "F".repeat(10)).repeat(20));
        project.expect(3, "gate", "new").contains("the rate is 75.0%", "errs alike");
    }

    @Test
    void aJudgeThatShrinksADropDoesNotHideIt() {
        // By that judge, a drop of 10 points looks like one of 6.
        project.cases(2000)
                .outputs("old", ("P".repeat(94) + "F".repeat(6)).repeat(20))
                .outputs("new", ("P".repeat(88) + "F".repeat(12)).repeat(20))
                .project(Scenario.JUDGE, "{criterion: fits, max_drop: 0.08}")
                .run("run")
                .label("old", "fits", ("P".repeat(90) + "F".repeat(10)).repeat(20));
        project.expect(3, "gate", "new", "--baseline", "old").contains("Corrected with");
    }

    @Test
    void aSampleFromBeforeTheDatasetGrewIsNotTheRunsOwn() {
        project.cases(80)
                .outputs("new", MIXED.repeat(2))
                .project(Scenario.JUDGE, "{criterion: fits, min_rate: 0.5}")
                .run("run", "new");
        project.labelSample("new", "fits", 70, 70, MIXED.repeat(2));
        project.expect(0, "gate", "new").contains("own sample");
        project.cases(800)
                .outputs("new", MIXED.repeat(20))
                .run("run", "new")
                .expect(0, "gate", "new")
                .contains("errs alike");
    }

    @Test
    void aJudgesMeanIsCorrectedByTheRunsOwnSampleAlone() {
        IntUnaryOperator byJudge = n -> n % 4 == 0 ? 2 : 5;
        project.cases(200)
                .outputs("old", "P".repeat(200))
                .outputs("new", "P".repeat(200))
                .file("scores.csv", "id,s\n" + Scenario.lines(200, n -> "c" + n + "," + byJudge.applyAsInt(n)))
                .project(
                        "{type: imported_score, criterion: s, judge: true, file: scores.csv, column: s, pass_at: 4,"
                                + " scale: {1: a, 2: b, 3: c, 4: d, 5: e}, label_pass_at: 4}",
                        "{criterion: s, min_mean: 3.8}")
                .run("run");
        Consumer<String> labelALevelLower = system -> project.table("system,id,criterion,label,author\n"
                + Scenario.lines(200, n -> "%s,c%d,s,%d,first".formatted(system, n, byJudge.applyAsInt(n) - 1)));
        labelALevelLower.accept("old");
        project.expect(3, "gate", "new").contains("Draw a sample of this run");
        labelALevelLower.accept("new");
        project.expect(1, "gate", "new").contains("it is 3.25");
        project.replace("proofroom.yaml", "3.8", "2.8").run("gate", "new");
    }

    @Test
    void aCountOfFailuresSaysWhatItCannotSee() {
        project.cases(40)
                .outputs("old", MIXED)
                .outputs("new", "P".repeat(40))
                .project(Scenario.JUDGE, "{criterion: fits, max_failures: 0}")
                .run("run")
                .label("old", "fits", MIXED);
        project.expect(0, "gate", "new").contains("can't see failures that the judge `fits` missed");
        project.label("new", "fits", "F");
        project.expect(1, "gate", "new");
    }
}
