/** What the playback benchmark needs: its clips, and an eye and an ear outside the player. */
@NullMarked
package proofroom.packaging.bench.playback;

import org.jspecify.annotations.NullMarked;
