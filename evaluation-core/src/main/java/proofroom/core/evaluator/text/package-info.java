/** Evaluators of the text that a system returns, or that its sound says. */
@NullMarked
package proofroom.core.evaluator.text;

import org.jspecify.annotations.NullMarked;
