/** Bundles: runs, verdicts, samples and labels in one file for a colleague, and never any media. */
@NullMarked
package proofroom.core.report.bundle;

import org.jspecify.annotations.NullMarked;
