package proofroom.core.model;

import org.apache.commons.lang3.exception.ExceptionUtils;

/** Running out of memory is something that the user can put right, so it is told as such. */
public final class Memory {
    private Memory() {}

    /** The same failure, unless lack of memory is behind it. */
    public static Throwable explained(Throwable failure) {
        boolean exhausted = ExceptionUtils.indexOfType(failure, OutOfMemoryError.class) >= 0;
        return exhausted && !(failure instanceof SetupException) ? tooLittleFor("This", failure) : failure;
    }

    public static SetupException tooLittleFor(String what, Throwable cause) {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new SetupException(
                what + " needs more than the " + megabytes + " MB of memory that Proofroom may use. Split the dataset,"
                        + " or allow more with JAVA_OPTS=-Xmx" + (megabytes / 256 + 1) + "g.",
                cause);
    }
}
