/** Chooses a format's decoder, and holds those of the image formats whose structure is parsed in Java. */
@NullMarked
package proofroom.core.media.decoders;

import org.jspecify.annotations.NullMarked;
