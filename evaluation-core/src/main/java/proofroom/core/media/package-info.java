/**
 * Media as the rest of the program sees it: formats, facts, pictures, and readers of sound and video. The sub-packages
 * produce these. To open a file, start at {@code gate.MediaGate}.
 */
@NullMarked
package proofroom.core.media;

import org.jspecify.annotations.NullMarked;
