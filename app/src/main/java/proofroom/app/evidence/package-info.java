/** Shows why a verdict is what it is, under its reason. */
@NullMarked
package proofroom.app.evidence;

import org.jspecify.annotations.NullMarked;
