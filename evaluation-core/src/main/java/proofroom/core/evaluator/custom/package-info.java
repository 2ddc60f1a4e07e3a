/** Verdicts that come from the user: from their own code, or from a table of scores. */
@NullMarked
package proofroom.core.evaluator.custom;

import org.jspecify.annotations.NullMarked;
