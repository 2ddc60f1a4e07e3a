/**
 * Turns media records into things that can be drawn, always through the verified read. All of it runs in the
 * background.
 */
@NullMarked
package proofroom.viewer.load;

import org.jspecify.annotations.NullMarked;
