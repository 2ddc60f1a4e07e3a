package proofroom.core.media.gate;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What is at some paths now, for noticing that a reference or a module has changed. A file is hashed again only when
 * its size or time differs, so whatever must be sure starts with a new one of these.
 */
public final class FileDigests {
    private record Known(long modified, long size, Optional<String> sha256) {}

    private final MediaGate gate;
    private final Map<String, Known> known = new ConcurrentHashMap<>();

    public FileDigests(Path projectFolder) {
        this.gate = new MediaGate(projectFolder, 0);
    }

    /** The SHA-256 of a file, by its path from the project's folder; empty where it can't be read. */
    public Optional<String> of(String path) {
        File file = gate.find(path).toFile();
        long modified = file.lastModified();
        long size = file.length();
        Known before = known.get(path);
        if (before != null && before.modified() == modified && before.size() == size) {
            return before.sha256();
        }
        Optional<String> sha256 = file.isFile() ? gate.digestOf(file.toPath()) : Optional.empty();
        if (!Thread.currentThread().isInterrupted()) {
            known.put(path, new Known(modified, size, sha256));
        }
        return sha256;
    }
}
