/** Systems that make their outputs during the run: a command, a Python function or an HTTP endpoint. */
@NullMarked
package proofroom.core.system.live;

import org.jspecify.annotations.NullMarked;
