/** Reads the text files that users give: whole, as tables and as JSON. Each mistake names its file and line. */
@NullMarked
package proofroom.core.textfile;

import org.jspecify.annotations.NullMarked;
