/** Intervals and agreement, as pure functions. Every interval is two-sided at 95%. */
@NullMarked
package proofroom.core.statistics;

import org.jspecify.annotations.NullMarked;
