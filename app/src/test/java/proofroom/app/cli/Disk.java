package proofroom.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A real, small file system, which only processes that enter its namespace can see. Linux alone can make one. */
record Disk(Process holder, Path folder) implements AutoCloseable {
    static Disk at(Path folder) throws IOException {
        String script = "unshare -rm sh -c 'mount -t tmpfs -o size=8m disk \"$0\" && echo $$ && cat' \"$0\"";
        Process holder = new ProcessBuilder("sh", "-c", "exec " + script, folder.toString()).start();
        assumeTrue(holder.inputReader(UTF_8).readLine() != null, "No file system can be mounted here");
        return new Disk(holder, folder);
    }

    List<String> entrance() {
        return List.of(
                "nsenter", "--target", String.valueOf(holder.pid()), "--user", "--mount", "--preserve-credentials");
    }

    /** Runs a script, in which {@code $0} is the disk's folder and {@code $1} the other one. */
    void shell(String script, Path other) throws IOException, InterruptedException {
        Stream<String> command = Stream.of("sh", "-c", script, folder.toString(), other.toString());
        Process shell =
                new ProcessBuilder(Stream.concat(entrance().stream(), command).toList()).start();
        assertThat(shell.waitFor()).as(script).isZero();
    }

    @Override
    public void close() {
        holder.destroyForcibly();
    }
}
