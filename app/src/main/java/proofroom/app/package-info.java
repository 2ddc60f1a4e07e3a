/** Where the program starts. The window has a package for each screen, and the command line has {@code cli}. */
@NullMarked
package proofroom.app;

import org.jspecify.annotations.NullMarked;
