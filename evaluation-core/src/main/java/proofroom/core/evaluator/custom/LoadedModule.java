package proofroom.core.evaluator.custom;

import java.util.List;
import proofroom.core.media.gate.FileDigests;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.Verdict;

/**
 * One of the project's Python modules that a verdict rested on, and that is not in its evaluator's version because only
 * running the code showed it.
 *
 * @param path from the project's folder
 */
public record LoadedModule(String path, String sha256) {
    static final String EVIDENCE = "modules";

    /** A verdict from a bundle is somebody else's word, so a path that leads out of the project is passed over. */
    public static List<LoadedModule> of(Verdict verdict) {
        if (!verdict.evidence().json().contains('"' + EVIDENCE + '"')) {
            return List.of();
        }
        return verdict.evidence()
                .get(EVIDENCE)
                .valueStream()
                .map(one -> new LoadedModule(
                        one.path("path").asText(), one.path("sha256").asText()))
                .filter(module -> MediaGate.staysInside(module.path()))
                .toList();
    }

    public boolean isUnchanged(FileDigests files) {
        return files.of(path).filter(sha256::equals).isPresent();
    }
}
