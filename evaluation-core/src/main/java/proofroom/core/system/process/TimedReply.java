package proofroom.core.system.process;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * One reply, as it came.
 *
 * @param seconds how long it took; null where that can't be told apart from the time that the process took to start
 */
public record TimedReply(ObjectNode reply, @Nullable Double seconds) {}
