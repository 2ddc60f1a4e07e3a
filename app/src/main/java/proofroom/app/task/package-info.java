/** The one way in which the window does work off the JavaFX thread. */
@NullMarked
package proofroom.app.task;

import org.jspecify.annotations.NullMarked;
