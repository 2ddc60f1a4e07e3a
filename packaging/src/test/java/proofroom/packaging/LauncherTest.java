package proofroom.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The package's launcher, with a Java that prints its locale and arguments, and writes the files they ask for. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class LauncherTest {
    private static final String ARCHIVE = "-XX:SharedArchiveFile=";

    @TempDir
    Path folder;

    private Path app;

    @BeforeEach
    void install() throws IOException {
        Path image = folder.resolve("my apps");
        Path sources = Path.of("src/main/launcher");
        app = Files.createDirectories(image.resolve("lib/app"));
        Files.copy(sources.resolve("start.sh"), app.resolve("start.sh"));
        Files.copy(sources.resolve("jvm.options"), app.resolve("jvm.options"));
        Files.writeString(app.resolve("app.jar"), "one");
        Path launcher = Files.createDirectory(image.resolve("bin")).resolve("proofroom");
        Files.createSymbolicLink(folder.resolve("link"), Files.copy(sources.resolve("packaged.sh"), launcher));
        Path java = Files.createDirectories(image.resolve("lib/runtime/bin")).resolve("java");
        Files.writeString(java, """
                #!/bin/sh
                printf '%s\\n' "$(locale charmap)" "$@"
                for option; do
                    case $option in
                        -Xshare:dump) dumping=yes ;;
                        -XX:DumpLoadedClassList=*) seq 100 >"${option#*=}" ;;
                        -XX:SharedArchiveFile=*) [ -z "$dumping" ] || echo archive >"${option#*=}" ;;
                    esac
                done
                """);
        assertThat(java.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void withNoLocaleAndNowhereToWriteItStartsQuietlyInUtf8() throws Exception {
        Files.createFile(folder.resolve(".cache"));

        assertThat(launch())
                .startsWith("UTF-8")
                .endsWith("proofroom.app.Main", "show", "two words")
                .noneMatch(line -> line.startsWith("-XX:"));
    }

    @Test
    void anArchiveIsUsedOnceMadeAndNeverWithOtherJars() throws Exception {
        for (String jar : List.of("first", "another")) {
            Files.writeString(app.resolve("app.jar"), jar);
            List<String> arguments = launch();
            assertThat(arguments).noneMatch(line -> line.startsWith(ARCHIVE));

            // Listing stops once the work in the background has found nothing new.
            while (arguments.stream().anyMatch(line -> line.startsWith("-XX:DumpLoadedClassList="))) {
                Thread.sleep(1200);
                arguments = launch();
            }

            assertThat(arguments).anyMatch(line -> line.startsWith(ARCHIVE));
        }
    }

    private List<String> launch() throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", folder.resolve("link").toString(), "show", "two words");
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().put("HOME", folder.toString());
        Process process = builder.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed.lines().toList();
    }
}
