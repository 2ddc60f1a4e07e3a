/** Samples, people's labels, and whether a judge agrees with them well enough to count. */
@NullMarked
package proofroom.core.label;

import org.jspecify.annotations.NullMarked;
