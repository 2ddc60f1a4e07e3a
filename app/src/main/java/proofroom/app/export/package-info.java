/** Reports and bundles, out of the window and into it. */
@NullMarked
package proofroom.app.export;

import org.jspecify.annotations.NullMarked;
