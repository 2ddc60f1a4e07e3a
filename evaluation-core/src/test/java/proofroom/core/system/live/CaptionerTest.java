package proofroom.core.system.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.workspace.Workspace;

/** The documented example, in a folder with a space and Hangul in its name. */
class CaptionerTest {
    private static final String CAPTIONER = """
            import shutil
            from proofroom import current_case, evaluator, media_file, read_media, system

            def draw(prompt, folder):
                with open("calls.txt", "a") as calls:
                    calls.write("x")
                return shutil.copy("사진/" + prompt + ".png", folder)

            def describe(picture):
                return "그림 " + picture.rpartition("/")[2]

            @system(name="captioner", version="v2", records=("media/v1",))
            def caption(case):
                picture = draw(case["prompt"], current_case().output_dir)
                current_case().media([media_file(case["photo"], role="input"), media_file(picture)])
                return {"caption": describe(picture)}

            @evaluator
            def not_tiny(item):
                return all(len(read_media(m)) > 1000 for m in item.media)

            @evaluator
            def careless(item):
                path = item.media[1]["path"]
                before = read_media(item.media[1])
                open(path, "wb").write(before + b"!")
                try:
                    read_media(item.media[1])
                except Exception:
                    open(path, "wb").write(before)
                return True
            """;

    private TryOut project;

    @BeforeEach
    void writeProject(@TempDir Path temporary) {
        project = new TryOut(temporary.resolve("내 프로젝트 1"))
                .file("captioner.py", CAPTIONER)
                .rows(
                        "cases.jsonl",
                        "{'id': '포스터', 'prompt': 'poster', 'photo': '사진/poster.png'}",
                        "{'id': 'dot', 'prompt': 'dot', 'photo': '사진/poster.png'}");
        TestFiles.awkwardAs("poster_ok.png", project.folder.resolve("사진/poster.png"));
        TestFiles.awkwardAs("jpeg_named.png", project.folder.resolve("사진/dot.png"));
    }

    @Test
    void recordsTheCaptionWithItsFilesAndIsNotCalledToEvaluateAgain() throws Exception {
        project.project("python: captioner:caption", "type: custom, python: captioner:not_tiny");

        try (Workspace workspace = project.open()) {
            Run run = workspace.run("mine", project);
            List<Result> results = workspace.results(workspace.evaluate(run, project));

            assertThat(run.version()).isEqualTo("v2");
            assertThat(results)
                    .extracting(result -> result.verdicts().get("c").status())
                    .containsExactly(Verdict.Status.PASS, Verdict.Status.FAIL);
            Output first = results.get(0).item().output();
            assertThat(first.value().get("caption").asText()).isEqualTo("그림 poster.png");
            assertThat(first.media())
                    .extracting(MediaRecord::role, MediaRecord::path)
                    .containsExactly(
                            tuple(MediaRecord.Role.INPUT, "사진/poster.png"),
                            tuple(MediaRecord.Role.OUTPUT, "outputs/mine/" + run.id() + "/포스터/poster.png"));
            assertThat(project.folder.resolve("calls.txt")).hasContent("xx");
        }
    }

    @Test
    void readMediaRefusesChangedBytesAndStopsTheRunEvenIfTheErrorIsCaught() {
        project.project("python: captioner:caption", "type: custom, python: captioner:careless");

        try (Workspace workspace = project.open()) {
            assertThatThrownBy(() -> workspace.run("mine", project))
                    .isInstanceOf(MediaChangedException.class)
                    .hasMessageContaining(".png has changed");
            assertThat(workspace.find("mine").status()).isEqualTo(Run.Status.STOPPED);
        }
    }
}
