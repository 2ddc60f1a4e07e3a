/** Models that judge items and transcribe sound: what they are shown, and how their answers are read. */
@NullMarked
package proofroom.core.evaluator.judge;

import org.jspecify.annotations.NullMarked;
