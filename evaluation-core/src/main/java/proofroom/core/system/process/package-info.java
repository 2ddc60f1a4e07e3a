/** The user's own code in long-lived child processes, which take a line of JSON and answer with one. */
@NullMarked
package proofroom.core.system.process;

import org.jspecify.annotations.NullMarked;
