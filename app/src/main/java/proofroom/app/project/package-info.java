/** The state that an open project's screens share: its runs, the chosen one, and the work under way. */
@NullMarked
package proofroom.app.project;

import org.jspecify.annotations.NullMarked;
