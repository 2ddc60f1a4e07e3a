/** The Judges screen: whether each evaluator agrees with people, and the items on which it does not. */
@NullMarked
package proofroom.app.judges;

import org.jspecify.annotations.NullMarked;
