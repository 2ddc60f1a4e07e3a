/** What every screen is made of: small controls, dialogs and menu commands. */
@NullMarked
package proofroom.app.ui;

import org.jspecify.annotations.NullMarked;
