package proofroom.core.evaluator.ocr.models;

import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/**
 * The installed models: a record {@code NAME.json} each, and their files under {@code files/SHA256/}. A record is
 * written last and in one step, so a model is wholly installed or not at all, and models share a file that is the same.
 */
final class InstalledModels {
    private final Path folder;

    InstalledModels(Path folder) {
        this.folder = folder;
    }

    /** In order of name. A record that can't be read counts as absent, so that installing again mends it. */
    List<OcrModel> models() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .flatMap(file -> record(file).stream())
                    .sorted(Comparator.comparing(OcrModel::name))
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static Optional<OcrModel> record(Path file) {
        try {
            return Optional.ofNullable(Json.MAPPER.readValue(Files.readAllBytes(file), OcrModel.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Empty where the file is gone or is not what was installed. */
    Optional<byte[]> read(OcrModel.Part part) {
        try {
            return Optional.of(Files.readAllBytes(pathOf(part))).filter(part::matches);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    void keep(OcrModel.Part part, byte[] content) {
        write(pathOf(part), content);
    }

    /** Its files must have been kept. Files that only the model it replaces used are removed. */
    void install(OcrModel model) {
        Set<Path> unused = filesInUse();
        write(folder.resolve(model.name() + ".json"), Json.write(model).getBytes(StandardCharsets.UTF_8));
        unused.removeAll(filesInUse());
        for (Path file : unused) {
            // A file that stays behind only takes up room.
            file.toFile().delete();
            file.resolveSibling("").toFile().delete();
        }
    }

    private Set<Path> filesInUse() {
        return models().stream()
                .flatMap(model -> model.files().stream())
                .map(this::pathOf)
                .collect(toCollection(HashSet::new));
    }

    private Path pathOf(OcrModel.Part part) {
        return folder.resolve("files").resolve(part.sha256()).resolve(part.name());
    }

    private void write(Path file, byte[] content) {
        Path draft = file.resolveSibling(UUID.randomUUID() + ".part");
        try {
            Files.createDirectories(file.resolveSibling(""));
            Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            draft.toFile().delete();
            throw new SetupException(
                    Message.of(
                            "Can't write to %s (%s). Make room there, or set PROOFROOM_HOME to a folder that you can write to.",
                            folder, e),
                    e);
        }
    }
}
