package proofroom.core.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.decision.CasePair;
import proofroom.core.model.Data;
import proofroom.core.model.Item;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Message;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.project.AcceptRules;
import proofroom.core.textfile.Sheet;

/** A run as a table: a row for each item, with a status, a score and a reason for each criterion. */
final class CsvReport {
    private final Report report;
    private final Map<String, Column> columns = new LinkedHashMap<>();

    private interface Column {
        @Nullable
        Object of(Result result);
    }

    CsvReport(Report report) {
        this.report = report;
        Run run = report.snapshot().run();
        columns.put("system", result -> run.system());
        columns.put("id", result -> result.item().id());
        columns.put("sample", result -> result.item().sample());
        columns.put("smoke", result -> result.item().smoke());
        columns.put(
                "acceptance",
                result -> AcceptRules.word(result.verdict(AcceptRules.CRITERION).status()));
        columns.put(
                "acceptance.reason",
                result -> result.verdict(AcceptRules.CRITERION).message());
        run.criteria().forEach(criterion -> verdicts(criterion.name()));
        Optional.ofNullable(report.comparison()).ifPresent(comparison -> {
            Map<String, CasePair.Trend> trends =
                    comparison.cases().stream().collect(toMap(CasePair::id, CasePair::trend));
            columns.put(
                    "change",
                    result -> Optional.ofNullable(trends.get(result.item().id()))
                            .map(Json::name)
                            .orElse(null));
        });
        facts("input", item -> item.testCase().input());
        facts("expected", item -> item.testCase().expected());
        facts("metadata", Item::allMetadata);
        facts("output", item -> item.output().value());
        Set<MediaRecord> lost = Set.copyOf(report.files().lost());
        columns.put(
                "files",
                result -> result.item().media().stream()
                        .map(file -> lost.contains(file)
                                ? text(Message.of("%s (changed or gone)", file.path()))
                                : file.path())
                        .collect(joining("\n")));
        columns.put("latency_s", result -> result.item().output().latencyS());
        columns.put("run", result -> run.id());
        // After the others, so that no column moves for a script that counts them.
        run.criteria()
                .forEach(criterion ->
                        columns.put(criterion.name() + ".people", result -> Wording.answers(result, criterion.name())));
    }

    void write(Path file) {
        Stream<List<String>> rows = report.snapshot().results().stream()
                .map(result -> columns.values().stream()
                        .map(column -> text(column.of(result)))
                        .toList());
        Sheet.write(file, Stream.concat(Stream.of(List.copyOf(columns.keySet())), rows));
    }

    /** Only sentences are translated: scripts read the headings and the statuses. */
    private String text(@Nullable Object cell) {
        return cell instanceof Message message ? message.in(report.language()) : Objects.toString(cell, "");
    }

    private void verdicts(String name) {
        String heading =
                Wording.qualified(name, report.snapshot().advisory(), Set.of()).toString();
        columns.put(
                heading + ".status", result -> Json.name(result.verdict(name).status()));
        columns.put(heading + ".score", result -> result.verdict(name).score());
        columns.put(heading + ".reason", result -> result.verdict(name).message());
    }

    private void facts(String group, Function<Item, Data> part) {
        report.snapshot().results().stream()
                .flatMap(result -> part.apply(result.item()).asTexts().keySet().stream())
                .distinct()
                .forEach(key -> columns.put(
                        key.isEmpty() ? group : group + "." + key,
                        result -> part.apply(result.item()).asTexts().get(key)));
    }
}
