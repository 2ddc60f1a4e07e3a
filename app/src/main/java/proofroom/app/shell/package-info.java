/** The window's frame: its menus, its tabs, and opening what is dropped on it. */
@NullMarked
package proofroom.app.shell;

import org.jspecify.annotations.NullMarked;
