package proofroom.packaging.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** Runs a tool, and fails the build where it fails. */
final class Tools {
    private Tools() {}

    static void ofJdk(String name, List<String> args) {
        ToolProvider tool = ToolProvider.findFirst(name)
                .orElseThrow(() -> new IllegalStateException("This JDK has no " + name + ". Use a full one."));
        if (tool.run(System.out, System.err, args.toArray(String[]::new)) != 0) {
            throw new IllegalStateException(name + " failed, for the reason above");
        }
    }

    /** Returns what the program printed. Its warnings are shown only if it fails. */
    static String run(Path folder, List<String> command) throws IOException, InterruptedException {
        Path warnings = Files.createTempFile("proofroom", ".log");
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectError(warnings.toFile())
                    .start();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(command.get(0) + " failed:\n" + Files.readString(warnings));
            }
            return printed.strip();
        } finally {
            Files.delete(warnings);
        }
    }
}
