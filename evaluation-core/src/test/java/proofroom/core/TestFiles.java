package proofroom.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Files for tests: the project's own awkward ones, public ones where they are at hand, and text written on the spot. */
public final class TestFiles {
    private TestFiles() {}

    /** Copies one of the files under {@code awkward/} into a folder. */
    public static Path awkward(String name, Path folder) {
        return awkwardAs(name, folder.resolve(name));
    }

    public static Path awkwardAs(String name, Path target) {
        try (InputStream in = TestFiles.class.getResourceAsStream("/awkward/" + name)) {
            return write(target, Objects.requireNonNull(in, name).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A path in the folder of public test files. The test is skipped where {@code proofroom.shared} names none. */
    public static Path shared(String path) {
        String folder = System.getProperty("proofroom.shared", "");
        assumeFalse(folder.isBlank(), "needs -Dproofroom.shared=FOLDER");
        return Path.of(folder, path);
    }

    public static Path write(Path file, String text) {
        return write(file, text.getBytes(UTF_8));
    }

    public static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
