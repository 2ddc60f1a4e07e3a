package proofroom.core.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import proofroom.core.model.Digests;
import proofroom.core.model.Machine;
import proofroom.core.model.SetupException;
import proofroom.core.textfile.Names;
import proofroom.core.textfile.Place;

/**
 * One mapping of the project file. It remembers what was asked of it, so the code that reads a key is all the schema
 * there is: keys that nobody asked for are mistakes, and the values taken, with their defaults, make the version.
 */
public final class Settings {
    private final Path file;
    private final Machine machine;
    private final Place place;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Map<String, NodeTuple> entries;
    private final Set<String> known = new LinkedHashSet<>();
    private final Map<String, Object> taken = new TreeMap<>();
    private final List<Settings> children = new ArrayList<>();

    private Settings(Path file, Machine machine, MappingNode mapping) {
        this.file = file;
        this.machine = machine;
        this.place = YamlTree.place(file, mapping);
        this.entries = YamlTree.entries(file, mapping);
    }

    /** Reads YAML text as if it were the given file, against whose folder paths are resolved. */
    public static Settings parse(Path file, String yaml, Machine machine) {
        return new Settings(file.toAbsolutePath(), machine, YamlTree.parse(file, yaml));
    }

    /** A key whose value can change an answer, and so is part of the {@link #version}. */
    public Setting get(String key) {
        return setting(key, true);
    }

    /** A key that changes no answer, such as a time-out or a price. */
    public Setting unversioned(String key) {
        return setting(key, false);
    }

    /** Adds to the version something that the settings only point at: a file's digest, a model's checksum. */
    public void affects(String name, Object value) {
        taken.put(name, value);
    }

    /** Notes a file that the project reads. A setting that is taken as a path is noted by itself. */
    public void reads(Path other) {
        files.add(other.normalize());
    }

    /** The files noted so far, here or nested. They need not exist. */
    public List<Path> files() {
        return Stream.concat(files.stream(), children.stream().flatMap(child -> child.files().stream()))
                .distinct()
                .toList();
    }

    /** A digest of all that has been taken so far. */
    public String version() {
        return Digests.ofValues(taken);
    }

    /** The keys as written, for a mapping whose keys are the user's own names. */
    public List<String> keys() {
        return List.copyOf(entries.keySet());
    }

    public Path folder() {
        return file.resolveSibling("");
    }

    public Machine machine() {
        return machine;
    }

    /** A mistake at the line where this mapping starts. */
    public SetupException mistake(String problem) {
        return place.mistake(problem);
    }

    /** Refuses any key, here or nested, that nobody has asked for. */
    public void rejectUnknownKeys() {
        for (String key : entries.keySet()) {
            if (!known.contains(key)) {
                throw unknown(key, Names.suggest(key, known));
            }
        }
        children.forEach(Settings::rejectUnknownKeys);
    }

    /** The mistake of giving none of these keys. Where one seems mistyped, that is what it reports. */
    public SetupException missing(String... keys) {
        List<String> wanted = List.of(keys);
        for (String typed : entries.keySet()) {
            if (!known.contains(typed) && Names.nearest(typed, wanted).isPresent()) {
                return unknown(typed, Names.suggest(typed, wanted));
            }
        }
        return mistake("`" + String.join("` or `", wanted) + "` is missing. Add it here.");
    }

    Path file() {
        return file;
    }

    Place placeOf(String key) {
        NodeTuple entry = entries.get(key);
        return entry == null ? place : YamlTree.place(file, entry.getKeyNode());
    }

    Settings child(String name, MappingNode mapping, boolean versioned) {
        Settings child = new Settings(file, machine, mapping);
        children.add(child);
        if (versioned) {
            taken.put(name, child.taken);
        }
        return child;
    }

    private Setting setting(String key, boolean versioned) {
        known.add(key);
        NodeTuple entry = entries.get(key);
        Node node = entry == null || YamlTree.isNull(entry.getValueNode()) ? null : entry.getValueNode();
        return new Setting(this, key, node, versioned);
    }

    private SetupException unknown(String key, String suggestion) {
        return placeOf(key).mistake("`" + key + "` is not a key here. " + suggestion);
    }
}
