/** The state that an open project's screens share: the project and its runs, the chosen run, and the screen in front. */
@NullMarked
package proofroom.app.project;

import org.jspecify.annotations.NullMarked;
