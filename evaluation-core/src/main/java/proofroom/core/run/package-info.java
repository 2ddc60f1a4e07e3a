/** Runs systems and evaluators: concurrency, the verdict cache, progress, cancelling and resuming. */
@NullMarked
package proofroom.core.run;

import org.jspecify.annotations.NullMarked;
