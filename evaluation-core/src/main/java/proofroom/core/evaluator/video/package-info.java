/** Checks of a video or an animated image that look at every frame. */
@NullMarked
package proofroom.core.evaluator.video;

import org.jspecify.annotations.NullMarked;
