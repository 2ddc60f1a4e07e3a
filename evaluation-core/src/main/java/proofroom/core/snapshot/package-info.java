/** One view of a run, taken at one moment: all that summaries, comparisons, rules, reports and the window read. */
@NullMarked
package proofroom.core.snapshot;

import org.jspecify.annotations.NullMarked;
