/** Playing sound and video against one clock. */
@NullMarked
package proofroom.viewer.playback;

import org.jspecify.annotations.NullMarked;
