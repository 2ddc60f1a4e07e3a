/** The Compare screen: a candidate against a baseline, in figures and case by case. */
@NullMarked
package proofroom.app.compare;

import org.jspecify.annotations.NullMarked;
