package proofroom.core.system;

import java.nio.file.Path;
import java.util.function.Consumer;
import proofroom.core.model.Message;

/**
 * What a source needs to know of the run that opens it.
 *
 * @param outputFolder {@code outputs/SYSTEM/RUN}, where a live system's files go; it does not exist yet
 * @param samples how many items there should be for each case
 * @param log takes lines for the user to read, such as what their own code printed
 * @param notes takes warnings that stay with the run
 */
public record SourceContext(
        Path projectFolder, Path outputFolder, int samples, Consumer<String> log, Consumer<Message> notes) {}
