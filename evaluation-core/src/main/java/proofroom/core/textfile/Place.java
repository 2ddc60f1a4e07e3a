package proofroom.core.textfile;

import java.nio.file.Path;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/** A line of a user's file, counted from 1. */
public record Place(Path file, long line) {
    public SetupException mistake(Message problem) {
        return new SetupException(Message.of("%s, line %d: %s", file.getFileName(), line, problem));
    }

    /** For a message that points to another line than its own. */
    public Message name() {
        return Message.of("%s, line %s", file.getFileName(), line);
    }

    @Override
    public String toString() {
        return name().toString();
    }
}
