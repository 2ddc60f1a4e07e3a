package proofroom.core.project;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import proofroom.core.media.Format;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.system.files.FolderListing;
import proofroom.core.textfile.Names;

/** The project that a plain folder of media would make: each sub-folder is a system, and so are its own files. */
public record ProjectDraft(Path folder, List<DraftSystem> systems, Set<Kind> kinds) {
    /** @param files their names, below the system's folder */
    public record DraftSystem(String name, String pattern, List<String> files) {}

    public static ProjectDraft of(Path given) {
        Path folder = given.toAbsolutePath().normalize();
        if (Files.exists(Project.fileIn(folder))) {
            throw new SetupException(
                    Message.of("%s is a project already. Open it, or edit its %s.", folder, Project.FILE_NAME));
        }
        Map<String, List<String>> byFolder = new LinkedHashMap<>();
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        for (FolderListing.Entry entry : FolderListing.list(folder, Integer.MAX_VALUE)) {
            if (Format.hasMediaExtension(entry.name())) {
                int slash = entry.name().indexOf('/');
                byFolder.computeIfAbsent(entry.name().substring(0, slash + 1), key -> new ArrayList<>())
                        .add(entry.name().substring(slash + 1));
                kinds.add(Format.named(entry.name()).orElseThrow().kind());
            }
        }
        if (byFolder.isEmpty()) {
            throw new SetupException(Message.of(
                    "%s holds no images, audio or video. Choose the folder that has the outputs in it.", folder));
        }
        String own = byFolder.containsKey(nameOf(folder) + "/") ? nameOf(folder) + " (top)" : nameOf(folder);
        List<DraftSystem> systems = new ArrayList<>();
        byFolder.forEach((sub, files) -> systems.add(
                sub.isEmpty()
                        ? new DraftSystem(own, "*", files)
                        : new DraftSystem(sub.replace("/", ""), sub + "**/*", files)));
        return new ProjectDraft(folder, List.copyOf(systems), kinds);
    }

    /** How many names every system has a file for, whatever its extension. These pair when runs are compared. */
    public int sharedNames() {
        List<Set<String>> stems = systems.stream()
                .map(system -> system.files().stream()
                        .map(file -> file.replaceFirst("\\.[^.]*$", ""))
                        .collect(toSet()))
                .toList();
        return (int) stems.get(0).stream()
                .filter(stem -> stems.stream().allMatch(s -> s.contains(stem)))
                .count();
    }

    public String yaml() {
        StringBuilder yaml = new StringBuilder("name: " + Json.write(nameOf(folder)) + "\n\n");
        yaml.append("# With no `dataset`, each file is a case.\nsystems:\n");
        systems.forEach(system -> yaml.append(
                "  %s:\n    files: %s\n".formatted(Json.write(system.name()), Json.write(system.pattern()))));
        yaml.append("\nevaluators:\n  - {type: media_check, criterion: opens, decode: true}\n");
        // A check fails an item that has no file of its kind, so a mixed folder gets none of these.
        if (kinds.size() == 1) {
            yaml.append(
                    switch (kinds.iterator().next()) {
                        case IMAGE -> "  - {type: image_quality, criterion: not_blank}\n";
                        case AUDIO ->
                            "  - {type: audio_quality, criterion: clean_sound, max_silence_share: 0.9, max_clipped_share: 0.01}\n";
                        case VIDEO ->
                            "  - {type: video_quality, criterion: clean_picture, max_black_s: 0.5, max_frozen_s: 2, max_flicker: 20}\n";
                    });
        }
        return yaml.toString();
    }

    public void write() {
        Path file = Project.fileIn(folder);
        try {
            Files.writeString(file, yaml(), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new SetupException(
                    Message.of("%s can't be written (%s). Copy the folder to a place where you may write.", file, e),
                    e);
        }
    }

    private static String nameOf(Path folder) {
        return Names.composed(Objects.toString(folder.getFileName(), "outputs"));
    }
}
