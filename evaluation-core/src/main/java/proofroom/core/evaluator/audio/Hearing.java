package proofroom.core.evaluator.audio;

import java.util.List;
import java.util.OptionalDouble;
import proofroom.core.media.AudioReader;
import proofroom.core.media.Loudness;
import proofroom.core.media.MediaFile;
import proofroom.core.model.Mark;

/** What one pass over a file's sound finds. */
record Hearing(
        double durationS,
        List<Mark.Span> silences,
        List<Mark.Span> clippings,
        double clippedShare,
        OptionalDouble lufs) {
    static Hearing of(MediaFile file) {
        try (AudioReader audio = file.openAudio()) {
            var levels = new Levels(audio.sampleRate(), audio.channels());
            var loudness = new Loudness(audio.sampleRate(), audio.channels());
            audio.forEach((samples, frames) -> {
                levels.hear(samples, frames);
                loudness.hear(samples, frames);
            });
            return levels.finish(loudness.lufs());
        }
    }

    double silenceShare() {
        return durationS == 0
                ? 1
                : silences.stream().mapToDouble(Mark.Span::lengthS).sum() / durationS;
    }
}
