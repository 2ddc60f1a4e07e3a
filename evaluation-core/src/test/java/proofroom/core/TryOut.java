package proofroom.core;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import proofroom.core.model.Machine;
import proofroom.core.model.Output;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.run.RunListener;
import proofroom.core.workspace.Workspace;

/** A project written on the spot, with one system named {@code mine}, and run as a user would run it. */
public final class TryOut implements RunListener {
    public final Path folder;
    public final List<String> log = new CopyOnWriteArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    public TryOut(Path folder) {
        this.folder = folder;
    }

    public TryOut file(String name, String text) {
        TestFiles.write(folder.resolve(name), text);
        return this;
    }

    /** JSON lines, written with single quotes. */
    public TryOut rows(String name, String... rows) {
        return file(name, String.join("\n", rows).replace('\'', '"'));
    }

    public TryOut cases(String... ids) {
        return rows(
                "cases.jsonl", Stream.of(ids).map(id -> "{'id': '" + id + "'}").toArray(String[]::new));
    }

    /** @param evaluator the keys of the one evaluator, whose criterion is {@code c} */
    public TryOut project(String system, String evaluator) {
        return file(
                "proofroom.yaml",
                "dataset: cases.jsonl\nsystems:\n  mine: {%s}\nevaluators:\n  - {criterion: c, %s}\n"
                        .formatted(system, evaluator));
    }

    public TryOut variable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Workspace open() {
        return Workspace.open(folder, new Machine(environment));
    }

    public List<Result> run() throws InterruptedException {
        try (Workspace workspace = open()) {
            return workspace.results(workspace.run("mine", this));
        }
    }

    public List<Verdict> verdicts() throws InterruptedException {
        return run().stream().map(result -> result.verdicts().get("c")).toList();
    }

    /** Each item's output by its name; for a missing one, the cause and the reason. */
    public Map<String, String> outputs() throws InterruptedException {
        Map<String, String> outputs = new LinkedHashMap<>();
        for (Result result : run()) {
            Output output = result.item().output();
            Verdict absence = output.absence();
            outputs.put(
                    result.item().name(),
                    absence == null ? output.value().json() : absence.cause() + ": " + absence.reason());
        }
        return outputs;
    }

    public String version() {
        try (Workspace workspace = open()) {
            return workspace.project().criteria().get(0).version();
        }
    }

    @Override
    public void logged(String line) {
        log.add(line);
    }
}
