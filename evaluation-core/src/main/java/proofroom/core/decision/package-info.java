/** What the verdicts add up to: each item's acceptance, one run against another, and the release decision. */
@NullMarked
package proofroom.core.decision;

import org.jspecify.annotations.NullMarked;
