/** The release decision, as a card on the Runs screen. */
@NullMarked
package proofroom.app.release;

import org.jspecify.annotations.NullMarked;
