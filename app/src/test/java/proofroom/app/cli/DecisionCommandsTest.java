package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.media.Picture;

class DecisionCommandsTest {
    @TempDir
    Path folder;

    @TempDir
    Path away;

    private void posters() throws IOException {
        StringBuilder reviews = new StringBuilder("system,id,criterion,label,author\n");
        for (String system : List.of("steps20", "steps40")) {
            for (String word : List.of("LOCAL", "IMAGE")) {
                BufferedImage poster = new BufferedImage(512, 256, BufferedImage.TYPE_INT_RGB);
                Graphics2D pen = poster.createGraphics();
                pen.setColor(system.equals("steps20") ? java.awt.Color.WHITE : java.awt.Color.YELLOW);
                pen.fillRect(0, 0, 512, 256);
                pen.setColor(java.awt.Color.BLACK);
                pen.setFont(new java.awt.Font("SansSerif", java.awt.Font.BOLD, 72));
                pen.drawString(word, 110, 150);
                TestFiles.write(
                        folder.resolve(system + "/" + word + ".png"),
                        Picture.of(poster).png());
                reviews.append("%s,%s,readability,2,model\n%1$s,%2$s,layout,2,model\n".formatted(system, word));
            }
        }
        Files.writeString(folder.resolve("reviews.csv"), reviews);
        Files.writeString(
                folder.resolve("cases.csv"),
                "id,expected.width,expected.height,expected.required_text\nLOCAL,512,256,LOCAL\nIMAGE,512,256,IMAGE\n");
        Files.writeString(folder.resolve("proofroom.yaml"), """
                dataset: cases.csv
                systems: {steps20: {files: "steps20/{id}.png"}, steps40: {files: "steps40/{id}.png"}}
                evaluators:
                  - {type: image_dimensions, criterion: dimensions}
                  - {type: ocr_text, criterion: text}
                  - {type: rubric_review, criterion: readability, question: Readable, scale: {0: Bad, 1: Fair, 2: Good}, pass_at: 2}
                  - {type: rubric_review, criterion: layout, question: Tidy, scale: {0: Bad, 1: Fair, 2: Good}, pass_at: 2}
                release: [{criterion: accepted, min_rate: 0.9}]
                """);
        assertThat(Invocation.in(folder, "run").exitCode()).isZero();
        assertThat(Invocation.in(
                                folder,
                                "labels",
                                "import",
                                folder.resolve("reviews.csv").toString(),
                                "--source",
                                "model")
                        .exitCode())
                .isZero();
    }

    @Test
    void twoPostersAtTwoSettingsAreAllAcceptedAndProveNothing() throws IOException {
        posters();
        List<JsonNode> items = Stream.of("steps20", "steps40")
                .flatMap(system -> Invocation.in(folder, "show", system, "--json")
                        .json()
                        .get("items")
                        .valueStream())
                .toList();

        assertThat(items.stream()
                        .flatMap(item -> item.get("verdicts").valueStream())
                        .filter(verdict -> verdict.get("score").isNumber()))
                .hasSize(16);
        assertThat(items).hasSize(4).allSatisfy(item -> {
            assertThat(item.get("acceptance").asText()).isEqualTo("accepted");
            assertThat(item.get("acceptance_reason").asText()).contains("model-labelled");
        });
        assertThat(Invocation.in(folder, "compare", "steps20", "steps40").out())
                .contains("Too little evidence", "accepted (model-labelled)")
                .doesNotContain("equal", "same");
        Invocation gate = Invocation.in(folder, "gate", "steps40", "--json");
        assertThat(gate.exitCode()).isEqualTo(4);
        assertThat(gate.json().at("/rules/0/decision").asText()).isEqualTo("MANUAL_REVIEW");
    }

    @Test
    void theGateChecksOnlyTheCandidatesFiles() throws IOException {
        posters();
        Files.writeString(folder.resolve("steps20/LOCAL.png"), "other bytes");
        Files.delete(folder.resolve("steps40/LOCAL.png"));

        assertThat(Invocation.in(folder, "gate", "steps20").exitCode()).isEqualTo(5);
        assertThat(Invocation.in(folder, "gate", "steps40", "--baseline", "steps20")
                        .out())
                .contains("1 of 2 passed, with 1 still undecided");
    }

    @Test
    void aBundleOpensWithNoProjectAndItsRunsCompare() throws IOException {
        posters();
        String bundle = folder.resolve("b.zip").toString();
        Invocation.in(
                folder,
                "bundle",
                "export",
                "steps20",
                "steps40",
                "-o",
                bundle,
                "--withhold",
                "labels",
                "--withhold",
                "artifacts");

        assertThat(Invocation.in(away, "bundle", "import", bundle).out()).contains("Added 2 runs and 0 labels");
        assertThat(Invocation.in(away, "compare", "steps20", "steps40", "--json")
                        .json()
                        .at("/criteria/text/pairs")
                        .asInt())
                .isEqualTo(2);
    }
}
