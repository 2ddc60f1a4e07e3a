/** The {@code files} source: finds saved files by pattern, and the prompts that came with them. */
@NullMarked
package proofroom.core.system.files;

import org.jspecify.annotations.NullMarked;
