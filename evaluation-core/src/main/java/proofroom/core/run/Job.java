package proofroom.core.run;

import org.jspecify.annotations.Nullable;
import proofroom.core.model.Output;
import proofroom.core.model.Slot;

/** @param output null where the system has yet to be asked */
record Job(int position, Slot slot, @Nullable Output output) {
    boolean isRecorded() {
        return output != null;
    }
}
