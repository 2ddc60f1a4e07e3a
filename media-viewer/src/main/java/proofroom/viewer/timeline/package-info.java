/** A recording laid out along time: waveform, spectrogram, filmstrip, marks and the playhead. */
@NullMarked
package proofroom.viewer.timeline;

import org.jspecify.annotations.NullMarked;
