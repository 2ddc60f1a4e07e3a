/** The words of the product as plain, immutable values: case, media record, item, verdict, label. */
@NullMarked
package proofroom.core.model;

import org.jspecify.annotations.NullMarked;
