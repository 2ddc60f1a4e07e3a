/** The first screen, and the offer to make a project of a plain folder. */
@NullMarked
package proofroom.app.welcome;

import org.jspecify.annotations.NullMarked;
