package proofroom.core.textfile;

import java.nio.file.Path;
import proofroom.core.model.SetupException;

/** A line of a user's file, counted from 1. */
public record Place(Path file, long line) {
    public SetupException mistake(String problem) {
        return new SetupException(this + ": " + problem);
    }

    @Override
    public String toString() {
        return file.getFileName() + ", line " + line;
    }
}
