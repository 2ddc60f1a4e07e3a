package proofroom.core.system;

import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * What a run lends its source.
 *
 * @param outputFolder {@code outputs/SYSTEM/RUN}, where a live system's files go; it does not exist yet
 * @param samples how many items each case owes
 * @param log takes lines for the user to read, such as what their own code printed
 * @param notes takes warnings that stay with the run
 */
public record SourceContext(
        Path projectFolder, Path outputFolder, int samples, Consumer<String> log, Consumer<String> notes) {}
