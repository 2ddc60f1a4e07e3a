/** JavaFX controls that show images, audio and video. They know media, not runs or verdicts. */
@NullMarked
package proofroom.viewer;

import org.jspecify.annotations.NullMarked;
