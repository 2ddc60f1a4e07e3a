/** Checks of a file's sound, which may be a video's. */
@NullMarked
package proofroom.core.evaluator.audio;

import org.jspecify.annotations.NullMarked;
