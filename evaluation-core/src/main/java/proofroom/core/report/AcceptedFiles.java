package proofroom.core.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.MediaRecord.Role;
import proofroom.core.model.Message;
import proofroom.core.model.Result;
import proofroom.core.model.SetupException;
import proofroom.core.project.AcceptRules;
import proofroom.core.run.MediaAudit;

/** Copies the output files of accepted items to a folder. */
public final class AcceptedFiles {
    private AcceptedFiles() {}

    /** Returns how many there are. Each is verified, none of the folder's files is overwritten, and copying twice adds nothing. */
    public static int copy(List<Result> results, MediaGate gate, Path folder, MediaAudit.Progress progress)
            throws InterruptedException {
        List<MediaRecord> files = results.stream()
                .filter(result -> result.verdict(AcceptRules.CRITERION).passed())
                .flatMap(result -> result.item().media().stream())
                .filter(file -> file.role() == Role.OUTPUT)
                .distinct()
                .toList();
        for (int done = 0; done < files.size(); done++) {
            progress.reached(done, files.size());
            try {
                copy(files.get(done), gate, Files.createDirectories(folder));
            } catch (IOException e) {
                if (!Thread.currentThread().isInterrupted()) {
                    throw new SetupException(
                            Message.of(
                                    "%s can't be copied to %s (%s). Check that the file is there and that the folder has room.",
                                    files.get(done).path(), folder, e),
                            e);
                }
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
        }
        return files.size();
    }

    /** It is the copy that is verified, so nothing can change between the check and the copying. */
    private static void copy(MediaRecord file, MediaGate gate, Path folder) throws IOException {
        Path source = gate.locateVerified(file);
        Path draft = folder.resolve("." + UUID.randomUUID());
        try {
            Files.copy(source, draft);
            String found = gate.record(draft, file.role()).sha256();
            if (!found.equals(file.sha256())) {
                throw new MediaChangedException(file.path(), file.sha256(), found);
            }
            String name = String.valueOf(source.getFileName());
            Path target = folder.resolve(name);
            for (int number = 2; Files.exists(target) && Files.mismatch(draft, target) >= 0; number++) {
                target = folder.resolve(name.replaceFirst("(\\.[^.]*)?$", " (" + number + ")$1"));
            }
            if (Files.notExists(target)) {
                Files.move(draft, target);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
