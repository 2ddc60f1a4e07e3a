/** The Label screen: one item, one question, one key. Also people's answers as the other screens show them. */
@NullMarked
package proofroom.app.label;

import org.jspecify.annotations.NullMarked;
