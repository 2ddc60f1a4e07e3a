/** An open project with all that can be done to it. The window, the command line and {@code api} are faces of this. */
@NullMarked
package proofroom.core.workspace;

import org.jspecify.annotations.NullMarked;
