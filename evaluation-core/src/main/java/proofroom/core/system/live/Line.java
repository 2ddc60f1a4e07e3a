package proofroom.core.system.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import proofroom.core.system.process.Answer;
import proofroom.core.system.process.NoAnswerException;

/** An open line to a live system. Several threads ask at once. */
interface Line extends AutoCloseable {
    /**
     * @param folder the request's {@code output_dir}, which exists
     * @throws NoAnswerException where the system failed on this request
     */
    Answer ask(ObjectNode request, Path folder) throws InterruptedException, IOException;

    default Optional<String> version() {
        return Optional.empty();
    }

    @Override
    default void close() {}
}
