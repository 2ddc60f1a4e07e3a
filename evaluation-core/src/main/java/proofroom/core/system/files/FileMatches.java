package proofroom.core.system.files;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.Format;
import proofroom.core.media.gate.MediaGate;

/** The files that patterns match, gathered into items. */
final class FileMatches {
    /** The files of one item, in the order of the patterns and then of their names. */
    record Group(String id, @Nullable String sample, List<Path> files) {}

    private record MatchedFile(@Nullable String sample, Path file) {}

    private final MediaGate paths;
    private final @Nullable Set<String> ids;
    private final Map<String, List<MatchedFile>> byId = new LinkedHashMap<>();
    private final Set<Path> taken = new HashSet<>();
    private final Set<Path> unmatched = new LinkedHashSet<>();

    /** @param ids the dataset's; null where any name is an id */
    FileMatches(Path projectFolder, @Nullable Set<String> ids) {
        this.paths = new MediaGate(projectFolder, 0);
        this.ids = ids;
    }

    void add(FilePattern pattern) {
        Predicate<String> anyName = name -> !name.isEmpty() && !name.contains("/");
        boolean nested = ids != null && ids.stream().anyMatch(id -> id.contains("/"));
        List<FolderListing.Entry> entries =
                FolderListing.list(paths.find(pattern.folder()), nested ? Integer.MAX_VALUE : pattern.depth()).stream()
                        .filter(entry -> pattern.namesExtension() || Format.hasMediaExtension(entry.name()))
                        .toList();
        Map<String, Long> stems = entries.stream().collect(groupingBy(entry -> stem(entry.name()), counting()));
        for (FolderListing.Entry entry : entries) {
            FilePattern.Match match = pattern.match(entry.name(), ids == null ? anyName : ids::contains)
                    .orElse(null);
            if (match == null) {
                pattern.match(entry.name(), anyName).ifPresent(other -> unmatched.add(entry.path()));
            } else if (taken.add(entry.path())) {
                String stem = stem(entry.name());
                String own = stems.getOrDefault(stem, 0L) > 1 ? entry.name() : stem;
                // Without {id}, each file is a case, also where another pattern has one of the same name.
                String id = requireNonNullElse(match.id(), byId.containsKey(own) ? paths.pathOf(entry.path()) : own);
                byId.computeIfAbsent(id, key -> new ArrayList<>(1)).add(new MatchedFile(match.sample(), entry.path()));
            }
        }
    }

    /** A file whose pattern has no {@code {sample}} belongs to every sample of its case. */
    List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        byId.forEach((id, found) -> {
            List<String> samples = found.stream()
                    .flatMap(f -> Stream.ofNullable(f.sample()))
                    .distinct()
                    .toList();
            if (samples.isEmpty()) {
                groups.add(new Group(
                        id, null, found.stream().map(MatchedFile::file).toList()));
            }
            for (String sample : samples) {
                List<Path> files = found.stream()
                        .filter(f -> f.sample() == null || f.sample().equals(sample))
                        .map(MatchedFile::file)
                        .toList();
                groups.add(new Group(id, sample, files));
            }
        });
        return groups;
    }

    /** The files that have a pattern's shape but no case's id. */
    List<String> unmatched() {
        return unmatched.stream()
                .filter(file -> !taken.contains(file))
                .map(paths::pathOf)
                .toList();
    }

    static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') ? name.substring(0, dot) : name;
    }
}
