/** What the window remembers about its user between starts. */
@NullMarked
package proofroom.app.settings;

import org.jspecify.annotations.NullMarked;
