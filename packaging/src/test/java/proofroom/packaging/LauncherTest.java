package proofroom.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The package's launcher, with a Java that prints its locale and arguments. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class LauncherTest {
    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        Path image = folder.resolve("my apps");
        Path sources = Path.of("src/main/launcher");
        Path app = Files.createDirectories(image.resolve("lib/app"));
        Files.copy(sources.resolve("start.sh"), app.resolve("start.sh"));
        Files.copy(sources.resolve("jvm.options"), app.resolve("jvm.options"));
        Files.writeString(app.resolve("app.jar"), "one");
        Path launcher = Files.createDirectory(image.resolve("bin")).resolve("proofroom");
        Files.createSymbolicLink(folder.resolve("link"), Files.copy(sources.resolve("packaged.sh"), launcher));
        Path java = Files.createDirectories(image.resolve("lib/runtime/bin")).resolve("java");
        Files.writeString(java, """
                #!/bin/sh
                printf '%s\\n' "$(locale charmap)" "$@"
                """);
        assertThat(java.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void withNoLocaleItStartsJavaInUtf8AndKeepsEachArgumentWhole() throws Exception {
        assertThat(launch(Map.of()))
                .startsWith("UTF-8", "@" + folder.toRealPath() + "/my apps/bin/../lib/app/jvm.options")
                .contains("-Duser.language=en")
                .endsWith("proofroom.app.Main", "show", "two words");
    }

    @Test
    void itPassesOnTheUsersLanguageAndJavaOptions() throws Exception {
        assertThat(launch(Map.of("LANG", "ko_KR.EUC-KR", "JAVA_OPTS", "-Xmx4g -Xss2m")))
                .containsSubsequence("UTF-8", "-Duser.language=ko", "-Xmx4g", "-Xss2m", "proofroom.app.Main");
    }

    private List<String> launch(Map<String, String> variables) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", folder.resolve("link").toString(), "show", "two words");
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().putAll(variables);
        Process process = builder.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed.lines().toList();
    }
}
