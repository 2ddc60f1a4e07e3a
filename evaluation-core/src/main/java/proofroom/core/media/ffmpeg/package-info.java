/** All use of FFmpeg. It is fed verified bytes and never opens a media file itself. */
@NullMarked
package proofroom.core.media.ffmpeg;

import org.jspecify.annotations.NullMarked;
