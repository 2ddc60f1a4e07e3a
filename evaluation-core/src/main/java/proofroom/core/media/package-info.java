/**
 * The verified read, and all decoding. {@link proofroom.core.media.MediaGate} is the only way to a file's bytes, and a
 * {@link proofroom.core.media.MediaFile} decodes no others than those that were hashed.
 */
@NullMarked
package proofroom.core.media;

import org.jspecify.annotations.NullMarked;
