package proofroom.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import proofroom.core.model.Json;
import proofroom.core.model.Machine;

/** One command line, run in this process. */
record Invocation(int exitCode, String out, String err) {
    static Invocation in(Path folder, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Machine machine =
                new Machine(Map.of("PROOFROOM_HOME", folder.resolve(".home").toString()));
        String[] line = Stream.concat(Stream.of("-C", folder.toString()), Stream.of(args))
                .toArray(String[]::new);
        int code = new Cli(machine, new PrintWriter(out, true), new PrintWriter(err, true)).execute(line);
        return new Invocation(code, out.toString(), err.toString());
    }

    JsonNode json() {
        return Json.read(out, JsonNode.class);
    }
}
