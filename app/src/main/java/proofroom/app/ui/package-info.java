/** What every screen is made of: small controls, dialogs, commands and background work. */
@NullMarked
package proofroom.app.ui;

import org.jspecify.annotations.NullMarked;
