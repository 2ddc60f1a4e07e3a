/** Starts runs from the window, after asking whatever must be asked first. */
@NullMarked
package proofroom.app.launch;

import org.jspecify.annotations.NullMarked;
