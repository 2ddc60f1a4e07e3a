/** The contract between a run and the things that judge its items. Each family of evaluators has a sub-package. */
@NullMarked
package proofroom.core.evaluator;

import org.jspecify.annotations.NullMarked;
