/** The command line: a class for each command. It holds no rule of its own, and needs no display. */
@NullMarked
package proofroom.app.cli;

import org.jspecify.annotations.NullMarked;
