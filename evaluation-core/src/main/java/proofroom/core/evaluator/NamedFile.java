package proofroom.core.evaluator;

import proofroom.core.media.MediaFile;

/**
 * One of an item's files, verified and open. The run closes it.
 *
 * @param index its position in the item's media, as a {@code Mark} gives it
 * @param name such as "output image 1", which tells nothing of its path
 */
public record NamedFile(int index, String name, MediaFile file) {}
