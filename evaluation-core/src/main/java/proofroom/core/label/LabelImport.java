package proofroom.core.label;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import proofroom.core.model.Label;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.store.Store;
import proofroom.core.textfile.Table;

/**
 * What a table of labels added.
 *
 * @param known rows that were here already
 * @param blank rows with no label, which are passed over
 * @param modelLabelled of the added, those that are a model's
 * @param retired of the added, those that answer another question than today's, and so are kept but not counted
 */
public record LabelImport(int added, int known, int blank, int modelLabelled, int retired) {
    private static final int MISTAKES_NAMED = 30;

    /** Adds every row of a table, or none. */
    public static LabelImport read(Store store, Project project, Path file, Label.Source source) {
        Table table = Table.read(file);
        for (String column : List.of("criterion", "label", "author")) {
            if (!table.has(column)) {
                throw table.header()
                        .mistake("no column is headed `" + column
                                + "`. Labels need `system`, `id`, `criterion`, `label` and `author`.");
            }
        }
        List<Table.Row> rows = table.rows().stream()
                .filter(row -> row.cell("label").isPresent())
                .toList();
        List<Label> here = store.labels().all();
        LabelRows reader = new LabelRows(new ItemFinder(store, rows), project, source, here);
        List<Label> labels = new ArrayList<>();
        List<String> mistakes = new ArrayList<>();
        for (Table.Row row : rows) {
            try {
                reader.read(row).ifPresent(labels::add);
            } catch (SetupException e) {
                mistakes.add(String.valueOf(e.getMessage()));
            }
        }
        if (!mistakes.isEmpty()) {
            throw new SetupException("Nothing was imported. Put these rows right, or remove them:\n"
                    + mistakes.stream().limit(MISTAKES_NAMED).collect(joining("\n"))
                    + (mistakes.size() > MISTAKES_NAMED
                            ? "\nand " + (mistakes.size() - MISTAKES_NAMED) + " more."
                            : ""));
        }
        int added = store.labels().add(List.of(), reader.withHindsightMarked(labels));
        Set<List<String>> asked = project.asked(store.runs().all()).stream()
                .map(criterion -> List.of(criterion.name(), criterion.question().key()))
                .collect(toSet());
        return new LabelImport(
                added,
                rows.size() - added,
                table.rows().size() - rows.size(),
                (int) labels.stream()
                        .filter(label -> label.source() == Label.Source.MODEL)
                        .count(),
                (int) labels.stream()
                        .filter(label -> !asked.contains(List.of(
                                label.target().criterion(), label.target().questionKey())))
                        .count());
    }
}
