package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.textfile.TextFile;

/** What was stored by a command in one language is shown by the next in its own. */
class LanguageTest {

    private static final String KOREAN = "(?s).*\\p{IsHangul}.*";

    private final Scenario project;

    LanguageTest(@TempDir Path folder) {
        project = new Scenario(folder)
                .cases(2)
                .outputs("new", "PF")
                .project(Scenario.CHECK, "{criterion: accepted, max_failures: 0}");
    }

    @Test
    void aRunMadeInKoreanReadsInEnglishAndTheOtherWayRound() {
        project.expect(0, "run", "new", "--language", "ko").contains("통과율");
        assertThat(reason(project, "en")).isNotBlank().doesNotMatch(KOREAN);
        project.expect(0, "show", "new").doesNotMatch(KOREAN);

        project.run("evaluate", "new");

        assertThat(reason(project, "ko")).matches(KOREAN);
    }

    @Test
    void aDecisionAndAMistakeAreInKoreanWithTheSameExitCodesAndJsonValues() {
        project.run("run", "new");

        project.expect(1, "--language", "ko", "gate", "new").contains("2개 중 1개가 실패했습니다", "다음 단계:");
        project.expect(1, "gate", "new", "--json", "--language", "ko").contains("\"decision\" : \"FAIL\"");
        project.replace("proofroom.yaml", "output_field", "output_feild")
                .expect(2, "run", "--language", "ko")
                .contains("proofroom.yaml 3행");
        project.expect(2, "runs", "--language", "fr").contains("en or ko");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.html", "r.csv", "r.json", "r.xml"})
    void everyKindOfReportGivesItsReasonsInKorean(String name) {
        project.run("run", "new").run("report", "new", "-o", project.path(name), "--language", "ko");

        // Each kind escapes the quoted values in its own way.
        assertThat(TextFile.read(project.folder.resolve(name)))
                .contains(reason(project, "ko").split("\\P{IsHangul}+"))
                .doesNotContain("failed.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"labels", "artifacts"})
    void aColleagueReadsABundlesReasonsInTheirOwnLanguage(String withheld, @TempDir Path elsewhere) {
        project.run("run", "new").run("bundle", "export", "new", "-o", project.path("b.zip"), "--withhold", withheld);

        Scenario colleague = new Scenario(elsewhere).run("bundle", "import", project.path("b.zip"));

        assertThat(reason(colleague, "ko")).matches(KOREAN).isEqualTo(reason(project, "ko"));
    }

    private static String reason(Scenario shown, String language) {
        return shown.json("show", "new", "--language", language)
                .at("/items/1/verdicts/fits/reason")
                .asText();
    }
}
