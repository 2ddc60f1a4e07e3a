package proofroom.core.system.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import proofroom.core.system.process.NoReplyException;
import proofroom.core.system.process.TimedReply;

/** Carries requests to a live system and brings back its replies. Several threads ask at once. */
interface Transport extends AutoCloseable {
    /**
     * @param folder the request's {@code output_dir}, which exists
     * @throws NoReplyException where the system failed on this request
     */
    TimedReply ask(ObjectNode request, Path folder) throws InterruptedException, IOException;

    default Optional<String> version() {
        return Optional.empty();
    }

    @Override
    default void close() {}
}
