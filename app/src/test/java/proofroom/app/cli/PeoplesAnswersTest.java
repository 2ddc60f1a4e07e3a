package proofroom.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.textfile.TextFile;

/** People's answers count, or the decision says how many don't and is no pass. */
class PeoplesAnswersTest {

    private static final String NO_FAILURES = "{criterion: fits, max_failures: 0}";
    private static final String MIXED = "P".repeat(30) + "F".repeat(10);

    private Scenario project;

    @BeforeEach
    void start(@TempDir Path folder) {
        project = new Scenario(folder);
    }

    @Test
    void aRuleOnACheckReadsPeoplesAnswersFirst() {
        project.cases(9)
                .outputs("new", "P".repeat(9))
                .project(Scenario.CHECK, NO_FAILURES)
                .run("run", "new");
        project.label("new", "fits", "F");
        project.expect(1, "gate", "new").contains("1 of 9 failed", "people's answers on 1 item");
        for (String report : List.of("r.html", "r.csv", "r.xml", "r.json")) {
            project.run("report", "new", "-o", project.path(report));
            assertThat(project.folder.resolve(report)).content(UTF_8).contains("first", "Looked at it");
        }
        project.outputs("new", "FFFFFFFFP", "second").run("run", "new").label("new", "fits", " PPPPP");
        project.expect(1, "gate", "new").contains("3 of 9 failed", "passed 5 against");
    }

    @Test
    void overrulingOneSideOnlyDoesNotMakeItBetter() {
        String marks = "F".repeat(20) + "P".repeat(40);
        project.cases(60)
                .outputs("old", marks)
                .outputs("new", marks)
                .project(Scenario.CHECK, "{criterion: fits, better: true}")
                .run("run")
                .label("new", "fits", "P".repeat(20));
        project.expect(4, "gate", "new", "--baseline", "old").contains("one side");
        project.label("old", "fits", "F".repeat(20));
        project.run("gate", "new", "--baseline", "old");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            proofroom.yaml | criterion: fits          | criterion: right
            proofroom.yaml | fits, output_field: mark | right, normalize: true, output_field: mark
            proofroom.yaml | value: P                 | value: P, question: Is it right
            cases.jsonl    | "prompt"                 | "expected": {"note": 1}, "prompt"
            """)
    void anEditNeverDropsRejectionsUnsaid(String file, String old, String edited) {
        project.cases(60)
                .outputs("new", "P".repeat(60))
                .project(Scenario.CHECK, "{criterion: accepted, min_rate: 0.9}")
                .run("run", "new")
                .label("new", "fits", "F".repeat(20));
        project.expect(1, "gate", "new");
        project.replace(file, old, edited)
                .run("evaluate", "new")
                .expect(4, "gate", "new")
                .contains("20 items", "labels carry");
        project.expect(0, "labels", "carry", "new").contains("20 items");
        project.expect(1, "gate", "new").contains("40 of 60 passed");
        project.expect(0, "labels", "carry", "new").contains("0 items");
    }

    @Test
    void answeringAgainSettlesEarlierAnswersAndRemovingACriterionLeavesNone() {
        String other = "{type: regex, criterion: taken, output_field: take, pattern: new}";
        project.cases(2)
                .outputs("new", "PP")
                .project(Scenario.CHECK + ", " + other, "{criterion: accepted, max_failures: 0}")
                .run("run", "new");
        project.label("new", "fits", "F");
        project.label("new", "taken", " F");
        project.replace("proofroom.yaml", ", " + other, "")
                .replace("proofroom.yaml", "fits", "right")
                .run("evaluate", "new")
                .expect(4, "gate", "new");
        project.label("new", "right", "P");
        project.run("gate", "new");
    }

    @Test
    void aTableThatWasImportedBeforeNeverLandsOnOtherOutputs() {
        project.cases(2)
                .outputs("new", "FF", "first")
                .project(Scenario.CHECK, NO_FAILURES)
                .run("run", "new")
                .label("new", "fits", "PP");
        project.run("gate", "new").outputs("new", "FF", "second").run("run", "new");
        Invocation again = project.label("new", "fits", "PP");
        assertThat(again.exitCode()).isEqualTo(2);
        assertThat(again.err()).contains("line 2", "imported before", "`run` column");
        project.expect(1, "gate", "new");
        String run = project.json("show", "new").at("/run/id").asText();
        project.table("run,id,criterion,label,author,reason\n"
                + Scenario.lines(2, n -> run + ",c" + n + ",fits,pass,first,Looked at it"));
        project.run("gate", "new");
        assertThat(project.label("new", "fits", "PP").out()).contains("Added 0 labels");
    }

    @Test
    void aSamplesTableDoesNotLandOnARunThatCameWhileItWasBeingFilledIn() {
        project.cases(3)
                .outputs("new", "FFF", "first")
                .project(Scenario.CHECK, NO_FAILURES)
                .run("run", "new")
                .run("labels", "sample", "fits", "new")
                .outputs("new", "FFF", "second")
                .run("run", "new");
        assertThat(project.label("new", "fits", "PPP").err()).contains("a sample that is waiting", "`run` column");
    }

    @Test
    void aSystemsNameMeansTheRunMadeHereBeforeAnImportedOne(@TempDir Path away) {
        project.cases(1)
                .outputs("new", "P", "mine")
                .project(Scenario.CHECK, NO_FAILURES)
                .run("run", "new");
        new Scenario(away)
                .cases(1)
                .outputs("new", "P", "theirs")
                .project(Scenario.CHECK, NO_FAILURES)
                .run("run", "new")
                .run("bundle", "export", "new", "-o", project.path("theirs.zip"));
        project.run("bundle", "import", project.path("theirs.zip")).label("new", "fits", "F");
        project.expect(1, "gate", "new");
    }

    @Test
    void aRowThatDiffersFromItsAuthorsLastAnswerIsANewAnswer() {
        project.cases(1)
                .outputs("new", "P")
                .project(Scenario.CHECK, "{criterion: accepted, max_failures: 0}")
                .run("run", "new");
        for (String answer : List.of("F", "P", "F", "P", "F")) {
            assertThat(project.label("new", "fits", answer).out()).contains("Added 1 label.");
            project.expect(answer.equals("P") ? 0 : 1, "gate", "new");
        }
        assertThat(project.label("new", "fits", "F").out()).contains("Added 0 labels");
    }

    @Test
    void aSheetThatIsCorrectedToSuitTheJudgeDoesNotValidateIt() {
        project.cases(40)
                .outputs("new", MIXED)
                .project(Scenario.JUDGE, NO_FAILURES)
                .run("run", "new")
                .label("new", "fits", "F".repeat(20) + MIXED.substring(20));
        assertThat(project.json("evaluators", "validate", "fits").get("status").asText())
                .isEqualTo("rejected");
        project.label("new", "fits", MIXED);
        project.table(TextFile.read(project.folder.resolve("sheet.csv")).replace("Looked at it", "Looked again"));
        assertThat(project.json("evaluators", "validate", "fits").get("status").asText())
                .isEqualTo("rejected");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "question: Does it meet the rubric, "})
    void aReviewsAnswersAreForItsRubric(String question) {
        project.cases(2)
                .outputs("new", "PP")
                .project(
                        "{type: rubric_review, criterion: fits, " + question + "rubric_text: It is sharp.}",
                        NO_FAILURES)
                .run("run", "new")
                .label("new", "fits", "PP");
        project.run("gate", "new")
                .replace("proofroom.yaml", "It is sharp.", "It shows no brand.")
                .expect(4, "gate", "new");
        project.replace("proofroom.yaml", "It shows no brand.", "It is  sharp.").run("gate", "new");
        project.replace("proofroom.yaml", "It is  sharp.", "It shows no brand.").label("new", "fits", "PP");
        project.run("gate", "new");
    }

    @Test
    void aSampleThatIsLeftUnfinishedSendsItsRunToPeople() {
        project.cases(200)
                .outputs("old", MIXED.repeat(5))
                .outputs("new", "P".repeat(200))
                .project(Scenario.JUDGE, "{criterion: fits, min_rate: 0.7}")
                .run("run");
        project.labelSample("old", "fits", 100, 100, MIXED.repeat(5));
        project.run("gate", "new");
        project.labelSample("new", "fits", 60, 59, "PF".repeat(100));
        project.expect(4, "gate", "new")
                .containsPattern("People have failed \\d\\d items that it passed")
                .contains("label 1 more");
    }

    @Test
    void rejectionsOutsideAnySampleStillCountAgainstAJudgedRate() {
        project.cases(200)
                .outputs("old", MIXED.repeat(5))
                .outputs("new", "P".repeat(200))
                .project(Scenario.JUDGE, "{criterion: fits, min_rate: 0.8}, {criterion: accepted, min_rate: 0.8}")
                .run("run")
                .label("old", "fits", MIXED.repeat(5));
        project.run("gate", "new").label("new", "fits", "F".repeat(50));
        assertThat(project.json("gate", "new").get("rules").findValuesAsText("decision"))
                .hasSize(2)
                .doesNotContain("PASS");
    }
}
