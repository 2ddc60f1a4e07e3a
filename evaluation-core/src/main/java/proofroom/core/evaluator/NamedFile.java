package proofroom.core.evaluator;

import proofroom.core.media.gate.MediaFile;
import proofroom.core.model.Message;

/**
 * One of an item's files, verified and open. The run closes it.
 *
 * @param index its position in the item's media, as a {@code Mark} gives it
 * @param label such as "output image 1", which tells nothing of its path
 */
public record NamedFile(int index, Message label, MediaFile file) {
    /** The label in English, for prompts and evidence. */
    public String name() {
        return label.toString();
    }
}
