/** A file's verified bytes, and what they tell without decoding: its format, and whether its length is right. */
@NullMarked
package proofroom.core.media.content;

import org.jspecify.annotations.NullMarked;
