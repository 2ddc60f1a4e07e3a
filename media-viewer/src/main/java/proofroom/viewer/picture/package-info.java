/** Pictures on screen: zoom and pan, the overview, boxes, the wipe and the difference. */
@NullMarked
package proofroom.viewer.picture;

import org.jspecify.annotations.NullMarked;
