/**
 * The verified read. {@link proofroom.core.media.gate.MediaGate} is the only way to a file's bytes, and a
 * {@link proofroom.core.media.gate.MediaFile} decodes no others than those that were hashed.
 */
@NullMarked
package proofroom.core.media.gate;

import org.jspecify.annotations.NullMarked;
