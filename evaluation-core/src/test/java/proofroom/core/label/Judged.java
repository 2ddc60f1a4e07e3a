package proofroom.core.label;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import proofroom.core.TestFiles;
import proofroom.core.TryOut;
import proofroom.core.model.Answer;
import proofroom.core.model.Label;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Sample;
import proofroom.core.workspace.Labels;
import proofroom.core.workspace.Workspace;

/** A project whose judge is a table of scores, so that a test chooses its every verdict. Case {@code n} has id {@code cn}. */
final class Judged implements AutoCloseable {
    static final String JUDGE =
            "{type: imported_score, criterion: good, judge: true, file: scores.csv, column: s, pass_at: 0.5";

    final TryOut files;
    final Workspace workspace;
    final Run run;

    /** @param verdicts a letter for each case: P passes, F fails, M has no score */
    Judged(Path folder, String verdicts, String... evaluators) throws InterruptedException {
        files = new TryOut(folder)
                .cases(IntStream.range(0, verdicts.length())
                        .mapToObj(n -> "c" + n)
                        .toArray(String[]::new));
        for (String system : List.of("mine", "other")) {
            files.file(
                    system + ".jsonl",
                    lines(verdicts.length(), n -> "{\"id\": \"c%d\", \"output\": \"%s %d\"}".formatted(n, system, n)));
        }
        files.file(
                "scores.csv",
                "id,s\n"
                        + lines(
                                verdicts.length(),
                                n -> verdicts.charAt(n) == 'M'
                                        ? ""
                                        : "c" + n + (verdicts.charAt(n) == 'P' ? ",1" : ",0")));
        writeProject(evaluators.length == 0 ? List.of(JUDGE + "}") : List.of(evaluators));
        workspace = files.open();
        run = workspace.run("mine", files);
    }

    void edit(String... evaluators) {
        writeProject(List.of(evaluators));
        workspace.reload();
    }

    Labels labels() {
        return workspace.labels();
    }

    JudgeValidation validation() {
        return labels().history("good").get(0);
    }

    Sample draw(int size) {
        return labels().draw("good", List.of(run), size, 7);
    }

    /** Imports a letter for each case from the first on: P passes, F fails, S skips and a space leaves it out. */
    LabelImport label(String answers, String author, Label.Source source) {
        Map<Character, String> words = Map.of('P', "pass", 'F', "fail", 'S', "skip", ' ', "");
        return table(
                source,
                "system,id,criterion,label,author\n"
                        + lines(
                                answers.length(),
                                n -> "mine,c%d,good,%s,%s".formatted(n, words.get(answers.charAt(n)), author)));
    }

    LabelImport label(String answers) {
        return label(answers, "first", Label.Source.HUMAN);
    }

    LabelImport table(Label.Source source, String text) {
        return labels().importFrom(TestFiles.write(files.folder.resolve("labels.csv"), text), source);
    }

    Result result(int position) {
        return workspace.results(workspace.find("mine"), position, position + 1).get(0);
    }

    /** Answers what is open of a sitting with the letter of each item's case. */
    static void answer(Sitting sitting, String answers) {
        for (OptionalInt at = sitting.nextOpen(0); at.isPresent(); at = sitting.nextOpen(0)) {
            char letter = answers.charAt(
                    Integer.parseInt(sitting.items().get(at.getAsInt()).id().substring(1)));
            sitting.answer(at.getAsInt(), letter == 'P' ? Answer.PASS : Answer.FAIL, "", false);
        }
    }

    private void writeProject(List<String> evaluators) {
        files.file(
                "proofroom.yaml",
                "dataset: cases.jsonl\nsystems: {mine: {outputs: mine.jsonl}, other: {outputs: other.jsonl}}\n"
                        + "evaluators: [" + String.join(", ", evaluators) + "]");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n"));
    }

    @Override
    public void close() {
        workspace.close();
    }
}
