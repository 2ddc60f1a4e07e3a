/** The SQLite file under {@code .proofroom}. It holds references to media, never the bytes, and is only appended to. */
@NullMarked
package proofroom.core.store;

import org.jspecify.annotations.NullMarked;
