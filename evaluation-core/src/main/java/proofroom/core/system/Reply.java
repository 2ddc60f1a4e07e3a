package proofroom.core.system;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Data;
import proofroom.core.model.MediaRecord.Role;
import proofroom.core.model.Message;
import proofroom.core.model.Verdict;

/**
 * A system's answer, before its files are recorded.
 *
 * @param metadata what came with this output alone, such as its seed
 * @param absence a missing verdict that says why there is no answer; null where there is one
 */
public record Reply(
        Data output,
        List<Attachment> media,
        Data metadata,
        @Nullable Double latencyS,
        @Nullable Verdict absence) {
    /** @param sha256 the digest that the system saw, if it gave one; other bytes stop the run */
    public record Attachment(Path path, Role role, @Nullable String sha256) {}

    public static Reply absent(Verdict.Cause cause, Message reason) {
        return new Reply(Data.EMPTY, List.of(), Data.EMPTY, null, Verdict.missing(cause, reason));
    }

    public Reply withLatency(double seconds) {
        return new Reply(output, media, metadata, seconds, absence);
    }
}
