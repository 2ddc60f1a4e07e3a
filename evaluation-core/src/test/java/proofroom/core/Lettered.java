package proofroom.core;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import proofroom.core.decision.Decision;
import proofroom.core.model.Label;
import proofroom.core.model.Run;
import proofroom.core.run.MediaAudit;
import proofroom.core.workspace.Workspace;

/**
 * A project whose verdicts a test spells out: a word for each case, and in it a letter for each sample. P passes
 * {@code fits}, F fails it, and M is a system error. Case {@code n} has id {@code cn}, and metadata {@code side}.
 */
public final class Lettered implements AutoCloseable {
    public static final String CHECK = "{type: exact_match, criterion: fits, output_field: mark, value: P}";
    public static final String JUDGE = CHECK.replace("}", ", judge: true}");

    public final TryOut files;
    public final Workspace workspace;

    /** @param yaml the project file's evaluators and rules */
    public Lettered(Path folder, String yaml) {
        files = new TryOut(folder).cases("c0").file("old.jsonl", "").file("new.jsonl", "");
        write(yaml);
        workspace = files.open();
    }

    public void edit(String yaml) {
        write(yaml);
        workspace.reload();
    }

    /** @param system {@code old} or {@code new} */
    public Run run(String system, String words) throws InterruptedException {
        String[] cases = words.strip().split(" ", -1);
        List<String> rows = new ArrayList<>();
        List<String> replies = new ArrayList<>();
        for (int n = 0; n < cases.length; n++) {
            rows.add("{'id': 'c%d', 'metadata': {'side': '%s'}}".formatted(n, n % 2 == 0 ? "even" : "odd"));
            for (int sample = 0; sample < cases[n].length(); sample++) {
                char letter = cases[n].charAt(sample);
                String answer = letter == 'M'
                        ? "'error': 'crashed'"
                        : "'output': {'mark': '%s', 'by': '%s %d'}".formatted(letter, system, sample);
                replies.add("{'id': 'c%d', %s%s}"
                        .formatted(n, cases[n].length() > 1 ? "'sample': '" + sample + "', " : "", answer));
            }
        }
        files.rows("cases.jsonl", rows.toArray(String[]::new)).rows(system + ".jsonl", replies.toArray(String[]::new));
        return workspace.run(system, files);
    }

    /** @param rows each {@code id,criterion,label,author,reason}, for the system {@code new} */
    public void label(Label.Source source, String... rows) {
        files.file(
                "labels.csv",
                Stream.of(rows)
                        .map(row -> "new," + row)
                        .collect(joining("\n", "system,id,criterion,label,author,reason\n", "")));
        workspace.labels().importFrom(files.folder.resolve("labels.csv"), source);
    }

    public Decision gate(Run run) throws InterruptedException {
        return workspace.decisions().gate(run, null, MediaAudit.Progress.NONE);
    }

    private void write(String yaml) {
        files.file(
                "proofroom.yaml",
                "dataset: cases.jsonl\nsystems: {old: {outputs: old.jsonl}, new: {outputs: new.jsonl}}\n" + yaml);
    }

    @Override
    public void close() {
        workspace.close();
    }
}
