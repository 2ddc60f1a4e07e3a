/** The Review screen: a run's items, each with its media beside its verdicts. */
@NullMarked
package proofroom.app.review;

import org.jspecify.annotations.NullMarked;
