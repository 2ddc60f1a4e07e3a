/** Where outputs come from: saved files, saved replies, or a live system. */
@NullMarked
package proofroom.core.system;

import org.jspecify.annotations.NullMarked;
