package proofroom.core.workspace;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;
import proofroom.core.media.Picture;
import proofroom.core.model.Digests;
import proofroom.core.model.Label;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.SetupException;
import proofroom.core.run.MediaAudit;

/**
 * A project that is changed as users change theirs, and that knows the truth of each item by construction. A picture's
 * colour says all about it: its red is its shade, and its blue only tells it from others.
 */
final class EditedProject {
    private static final int MOST_CASES = 4;
    private static final int DARK = 20;
    private static final int LIGHT = 220;

    private final TryOut files;
    private final Random random;
    private final boolean scoresNameTheirFiles;

    /** The colour of the file that each case's path holds now, and of the one that the latest run recorded. */
    private final int[] onDisk = new int[MOST_CASES];

    private int[] recorded = new int[0];
    private final boolean[] inSlice = new boolean[MOST_CASES];
    private final int[] prompts = new int[MOST_CASES];
    private int[] promptsAsked = new int[0];

    /** People's last answers, by the colour of the picture that they saw. */
    private final Map<Integer, Boolean> answers = new HashMap<>();

    private int cases = MOST_CASES - 1;
    private int note;
    private int edits;
    private boolean helperPasses = true;
    private int reference = LIGHT;
    private int width = 8;
    private String looks = "looks";
    private Sheet sheet;

    /** @param seen the colour of the picture that its author looked at */
    private record Sheet(String text, int id, int seen, boolean passes) {}

    EditedProject(Path folder, Random random) {
        this.files = new TryOut(folder);
        this.random = random;
        this.scoresNameTheirFiles = random.nextBoolean();
        files.file("check.py", """
                def check(item):
                    import helper
                    return helper.GOOD
                """);
        IntStream.range(0, MOST_CASES).forEach(id -> paint(id, LIGHT));
        Arrays.fill(inSlice, true);
        writeScores();
        write();
    }

    Workspace open() {
        return files.open();
    }

    /** Does one thing that a user might, and says what. A refusal by the product is no fault. */
    String step(Workspace workspace) throws InterruptedException, IOException {
        int id = random.nextInt(cases);
        boolean mending = random.nextInt(3) > 0;
        String action = List.of(
                        "run",
                        "evaluate",
                        "evaluate",
                        "metadata",
                        "slice a bad one",
                        "grow",
                        "expected",
                        "prompt",
                        "evaluator",
                        "helper",
                        "reference",
                        "scores",
                        "overwrite",
                        "overwrite",
                        "move",
                        "relink",
                        "label",
                        "label",
                        "import again",
                        "rename",
                        "carry")
                .get(random.nextInt(21));
        try {
            switch (action) {
                case "run" -> run(workspace);
                case "evaluate" -> workspace.evaluate(workspace.find("mine"), files);
                case "metadata" -> inSlice[id] = !inSlice[id];
                case "slice a bad one" -> sliceABadOne(workspace);
                case "grow" -> cases = cases == MOST_CASES ? MOST_CASES - 1 : MOST_CASES;
                case "expected" -> note = 1 - note;
                case "prompt" -> prompts[id] = 1 - prompts[id];
                case "evaluator" -> width = mending ? 8 : 9;
                case "helper" -> helperPasses = mending;
                case "reference" -> reference = mending ? LIGHT : DARK;
                case "scores" -> rescore(workspace);
                case "overwrite" -> paint(id, mending ? LIGHT - 1 : DARK);
                case "move" -> move(id);
                case "relink" -> workspace.relink(files.folder.resolve("archive"), MediaAudit.Progress.NONE);
                case "label" -> label(workspace, id, random.nextBoolean());
                case "import again" -> importSheet(workspace);
                case "rename" -> looks = looks.equals("looks") ? "likeness" : "looks";
                default -> workspace.labels().carryOver(workspace.find("mine"));
            }
        } catch (SetupException | MediaChangedException e) {
            action += " (refused)";
        }
        write();
        return action;
    }

    /** What a refusal usually asks for. */
    String followAdvice(Workspace workspace) throws InterruptedException {
        if (random.nextBoolean()) {
            run(workspace);
            return "run";
        }
        try {
            workspace.evaluate(workspace.find("mine"), files);
            return "evaluate";
        } catch (MediaChangedException e) {
            return "evaluate (refused)";
        }
    }

    private void run(Workspace workspace) throws InterruptedException {
        workspace.run("mine", files);
        recorded = IntStream.range(0, cases)
                .map(id -> Files.exists(path(id)) ? onDisk[id] : 0)
                .toArray();
        promptsAsked = prompts.clone();
    }

    /** Chance alone seldom gives a passing run with a failure outside the slice, which a correction then moves into it. */
    private void sliceABadOne(Workspace workspace) throws InterruptedException {
        paint(1, DARK);
        inSlice[1] = false;
        writeScores();
        write();
        run(workspace);
        inSlice[1] = true;
    }

    /** Puts back every file, scores them, and runs. */
    void bringUpToDate(Workspace workspace) throws InterruptedException {
        IntStream.range(0, MOST_CASES).forEach(id -> paint(id, LIGHT));
        inSlice[0] = true;
        helperPasses = true;
        reference = LIGHT;
        width = 8;
        writeScores();
        write();
        run(workspace);
    }

    /** Why the latest run breaks a rule, by today's project, the files that it recorded and people's last answers. */
    Optional<String> brokenRule() {
        for (int id = 0; id < cases; id++) {
            if (id >= recorded.length || recorded[id] == 0 || !isSomewhere(id)) {
                return Optional.of("c" + id + " has no output");
            }
            int shade = recorded[id] >> 16;
            if (prompts[id] != promptsAsked[id] || width != 8 || !helperPasses) {
                return Optional.of("c" + id + " is for another prompt, or fails its size or the helper");
            }
            if (inSlice[id] && !answers.getOrDefault(recorded[id], Math.abs(shade - reference) < 50)) {
                return Optional.of("c" + id + " does not look right");
            }
            if (id == 0 && shade == DARK) {
                return Optional.of("c0 would score too low");
            }
        }
        return Optional.empty();
    }

    private boolean isSomewhere(int id) {
        return (onDisk[id] == recorded[id] && Files.exists(path(id))) || Files.exists(archived(recorded[id]));
    }

    /** Scores that name no file belong to the first outputs that they meet, so whoever makes them runs next. */
    private void rescore(Workspace workspace) throws InterruptedException {
        writeScores();
        if (!scoresNameTheirFiles) {
            run(workspace);
        }
    }

    private void label(Workspace workspace, int id, boolean passes) {
        if (id < recorded.length && recorded[id] != 0) {
            String text = "system,id,criterion,label,author\nmine,c%d,%s,%s,first\n"
                    .formatted(id, looks, passes ? "pass" : "fail");
            sheet = new Sheet(text, id, recorded[id], passes);
            try {
                importSheet(workspace);
            } catch (SetupException e) {
                sheet = null;
                throw e;
            }
        }
    }

    private void importSheet(Workspace workspace) {
        if (sheet != null) {
            int added = workspace
                    .labels()
                    .importFrom(TestFiles.write(files.folder.resolve("sheet.csv"), sheet.text()), Label.Source.HUMAN)
                    .added();
            if (added > 0 && sheet.id() < recorded.length && recorded[sheet.id()] == sheet.seen()) {
                answers.put(sheet.seen(), sheet.passes());
            }
        }
    }

    private void move(int id) throws IOException {
        if (Files.exists(path(id))) {
            Files.createDirectories(files.folder.resolve("archive"));
            Files.move(path(id), archived(onDisk[id]), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void paint(int id, int shade) {
        onDisk[id] = shade << 16 | ++edits;
        TestFiles.write(path(id), png(onDisk[id]));
    }

    private void writeScores() {
        // The last digits stand for a scorer's noise.
        files.file(
                "scores.csv",
                IntStream.range(0, MOST_CASES)
                        .mapToObj(id -> "c%d,%d.%03d,%s"
                                .formatted(
                                        id,
                                        onDisk[id] >> 16,
                                        onDisk[id] & 0xFF,
                                        scoresNameTheirFiles ? Digests.ofBytes(png(onDisk[id])) : ""))
                        .collect(joining("\n", "id,s,sha256\n", "")));
    }

    private void write() {
        files.rows(
                "cases.jsonl",
                IntStream.range(0, cases)
                        .mapToObj(id ->
                                "{'id': 'c%d', 'prompt': %d, 'expected': {'note': %d}, 'metadata': {'slice': %s, 'first': %s}}"
                                        .formatted(id, prompts[id], note, inSlice[id], id == 0))
                        .toArray(String[]::new));
        files.file("helper.py", "GOOD = " + (helperPasses ? "True" : "False"));
        TestFiles.write(files.folder.resolve("reference.png"), png(reference << 16));
        files.file("proofroom.yaml", """
                dataset: cases.jsonl
                systems: {mine: {files: "out/{id}.png"}}
                evaluators:
                  - {type: image_matches_reference, criterion: %1$s, reference_file: reference.png, max_distance: 64, max_color_distance: 60}
                  - {type: media_check, criterion: size, min_width: %2$d}
                  - {type: custom, criterion: own, python: "check:check"}
                  - {type: imported_score, criterion: score, file: scores.csv, column: s, pass_at: 100}
                accept: {require: [size, own]}
                release:
                  - {criterion: %1$s, where: {metadata.slice: true}, max_failures: 0}
                  - {criterion: score, where: {metadata.first: true}, max_failures: 0}
                  - {criterion: accepted, max_failures: 0}
                """.formatted(looks, width));
    }

    private Path path(int id) {
        return files.folder.resolve("out/c" + id + ".png");
    }

    private Path archived(int colour) {
        return files.folder.resolve("archive/" + colour + ".png");
    }

    /** The last byte of the colour goes into one pixel, so that it leaves the picture's look alone. */
    private static byte[] png(int colour) {
        int[] pixels = new int[64];
        Arrays.fill(pixels, 0xFF000000 | (colour & 0xFF0000));
        pixels[0] |= colour & 0xFFFF;
        return new Picture(8, 8, pixels).png();
    }
}
