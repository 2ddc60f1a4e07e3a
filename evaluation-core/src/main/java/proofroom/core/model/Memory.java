package proofroom.core.model;

import java.nio.file.Path;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Running out of memory is something that the user can put right, so it is told as such. */
public final class Memory {
    private Memory() {}

    /** The same failure, unless lack of memory is behind it. */
    public static Throwable explained(Throwable failure) {
        boolean exhausted = ExceptionUtils.indexOfType(failure, OutOfMemoryError.class) >= 0;
        return exhausted && !(failure instanceof SetupException) ? tooLittleFor(Message.of("This"), failure) : failure;
    }

    public static SetupException tooLittleFor(Path file, Throwable cause) {
        return tooLittleFor(Message.text(file.toString()), cause);
    }

    private static SetupException tooLittleFor(Message what, Throwable cause) {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new SetupException(
                Message.of(
                        "%s needs more than the %s MB of memory that Proofroom may use. Split the dataset, or allow more with JAVA_OPTS=-Xmx%sg.",
                        what, megabytes, megabytes / 256 + 1),
                cause);
    }
}
