/** Work on decoded pixels: turning them upright, bringing them into sRGB, composing, brightness and hashing. */
@NullMarked
package proofroom.core.media.pixels;

import org.jspecify.annotations.NullMarked;
