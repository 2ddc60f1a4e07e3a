/** The Runs screen: each run's rates with their intervals, by criterion and by slice. */
@NullMarked
package proofroom.app.runs;

import org.jspecify.annotations.NullMarked;
