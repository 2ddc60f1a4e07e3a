/** Turns media records into things that can be drawn, always through the verified read. Nothing here is quick. */
@NullMarked
package proofroom.viewer.load;

import org.jspecify.annotations.NullMarked;
