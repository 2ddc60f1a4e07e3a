package proofroom.app.demo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.Picture;
import proofroom.core.model.Json;
import proofroom.core.project.Project;

/** Forty poster prompts as two settings of an image generator might answer them. */
final class PostersDemo {
    private static final List<String> TITLES = List.of(
            "LOCAL IMAGE",
            "NIGHT MARKET",
            "SPRING SALE",
            "OPEN STUDIO",
            "JAZZ WEEK",
            "FARM FRESH",
            "BOOK FAIR",
            "CITY CYCLE",
            "SILENT FILM",
            "WINTER LIGHTS",
            "HARBOUR RUN",
            "STREET FOOD",
            "MODERN CLAY",
            "SUMMER CAMP",
            "STAR PARTY",
            "RIVER TRAIL",
            "BAKERY",
            "CINEMA",
            "GARDEN",
            "MUSEUM",
            "THEATRE",
            "LIBRARY",
            "HARVEST",
            "FESTIVAL",
            "PAPER CRAFT",
            "DESERT RAIN",
            "FOREST WALK",
            "COFFEE BREAK",
            "PLANT SWAP",
            "CHESS CLUB",
            "RETRO GAMES",
            "FOLK DANCE",
            "MARATHON",
            "PLANETS",
            "CONCERT",
            "WORKSHOP",
            "EARLY TRAIN",
            "GREEN ROOF",
            "BLUE HOUR",
            "LAST FERRY");

    private enum Fault {
        WRONG_SIZE,
        JPEG_NAMED_PNG,
        BLANK,
        MISSPELT,
        MISSING
    }

    /** By the poster's place in the list. The slower setting is better on the whole, and worse on two. */
    private static final Map<Integer, Map<Integer, Fault>> FAULTS_BY_STEPS = Map.of(
            20,
                    Map.of(
                            0,
                            Fault.MISSPELT,
                            3,
                            Fault.WRONG_SIZE,
                            6,
                            Fault.JPEG_NAMED_PNG,
                            9,
                            Fault.MISSPELT,
                            12,
                            Fault.BLANK,
                            15,
                            Fault.MISSING,
                            21,
                            Fault.MISSPELT,
                            27,
                            Fault.MISSPELT,
                            30,
                            Fault.WRONG_SIZE,
                            36,
                            Fault.MISSPELT),
            40, Map.of(9, Fault.MISSPELT, 18, Fault.MISSPELT, 33, Fault.WRONG_SIZE));

    private static final String PROJECT = """
            # Synthetic posters, drawn by code with faults planted in them. No model made these.
            name: Posters (synthetic)
            dataset: cases.jsonl

            systems:
              steps20:
                files: outputs/steps20/{id}.png
                metadata: {steps: 20, seed: 42}
              steps40:
                files: outputs/steps40/{id}.png
                metadata: {steps: 40, seed: 42}

            evaluators:
              - {type: media_check, criterion: valid_png, formats: [png]}
              - {type: image_dimensions, criterion: dimensions_match}
              - {type: image_quality, criterion: not_blank}
              - type: ocr_text
                criterion: required_text
                question: Is all of the required text there, spelt exactly?
              - type: rubric_review
                criterion: readability
                question: How well can you read the poster's title?
                scale: {0: Missing or misspelt, 1: Readable with clear flaws, 2: Exact and crisp}
                pass_at: 2

            accept:
              require: [valid_png, dimensions_match, not_blank]
              review_if_failed: [required_text]

            release:
              - {criterion: accepted, min_rate: 0.75}
              - {criterion: not_blank, max_failures: 0}
            """;

    private PostersDemo() {}

    static void write(Path folder) throws IOException {
        List<Poster> posters = IntStream.range(0, TITLES.size())
                .mapToObj(i -> new Poster(TITLES.get(i), i))
                .toList();
        for (Map.Entry<Integer, Map<Integer, Fault>> setting : FAULTS_BY_STEPS.entrySet()) {
            Path outputs = Files.createDirectories(folder.resolve("outputs/steps" + setting.getKey()));
            List<Optional<byte[]>> files = posters.parallelStream()
                    .map(poster ->
                            draw(poster, setting.getKey(), setting.getValue().get(poster.number())))
                    .toList();
            for (Poster poster : posters) {
                if (files.get(poster.number()).isPresent()) {
                    Files.write(
                            outputs.resolve(idOf(poster) + ".png"),
                            files.get(poster.number()).get());
                }
            }
        }
        Files.write(
                folder.resolve("cases.jsonl"),
                posters.stream().map(PostersDemo::caseOf).toList());
        Files.writeString(folder.resolve(Project.FILE_NAME), PROJECT);
    }

    private static String idOf(Poster poster) {
        return "poster_" + poster.title().toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    private static String caseOf(Poster poster) {
        ObjectNode row = Json.object().put("id", idOf(poster));
        row.putObject("input")
                .put(
                        "prompt",
                        "A flat poster of %s with the title \"%s\""
                                .formatted(poster.scene().words(), poster.title()));
        row.putObject("expected")
                .put("width", poster.width())
                .put("height", Poster.HEIGHT)
                .putArray("required_text")
                .add(poster.title());
        row.putObject("metadata")
                .put("shape", poster.width() == Poster.HEIGHT ? "square" : "portrait")
                .put("lines", poster.title().split(" ", -1).length);
        return row.toString();
    }

    private static Optional<byte[]> draw(Poster poster, int steps, @Nullable Fault fault) {
        if (fault == null) {
            return Optional.of(poster.draw(steps).png());
        }
        return switch (fault) {
            case MISSING -> Optional.empty();
            case BLANK ->
                Optional.of(Picture.of(new BufferedImage(poster.width(), Poster.HEIGHT, BufferedImage.TYPE_INT_RGB))
                        .png());
            case JPEG_NAMED_PNG -> Optional.of(poster.draw(steps).jpeg(0.9));
            case WRONG_SIZE ->
                Optional.of(poster.draw(steps).scaledToFit(512, 512).png());
            case MISSPELT ->
                Optional.of(new Poster(misspelt(poster.title()), poster.number())
                        .draw(steps)
                        .png());
        };
    }

    /** Swaps the last letter for one that looks a little like it. */
    private static String misspelt(String title) {
        int last = title.length() - 1;
        return title.substring(0, last)
                + switch (title.charAt(last)) {
                    case 'E' -> 'F';
                    case 'N' -> 'M';
                    case 'Y' -> 'V';
                    default -> 'B';
                };
    }
}
