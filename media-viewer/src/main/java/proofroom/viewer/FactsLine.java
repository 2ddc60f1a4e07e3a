package proofroom.viewer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.Facts;
import proofroom.core.media.Format;
import proofroom.core.model.MediaRecord;
import proofroom.viewer.load.Loaded;
import proofroom.viewer.load.Recording;
import proofroom.viewer.picture.Raster;

/** The line under a file: {@code png · 1024×1024 · 1.4 MB · 9f2c… verified}. */
final class FactsLine {
    private static final Strings STRINGS = Strings.of(FactsLine.class);

    private FactsLine() {}

    /** @param loaded null until the file has been verified */
    static String of(MediaRecord record, @Nullable Loaded loaded) {
        List<String> facts = new ArrayList<>();
        if (loaded instanceof Loaded.Still still) {
            facts.add(still.format().id());
            facts.add(size(still.raster()));
        } else if (loaded instanceof Recording recording) {
            facts.addAll(of(recording));
        } else {
            facts.add(Format.ofMediaType(record.mediaType()).map(Format::id).orElse(record.mediaType()));
        }
        facts.add(Units.bytes(record.bytes()));
        facts.add(record.sha256().substring(0, Math.min(4, record.sha256().length())) + "… " + digestStatus(loaded));
        return String.join(" · ", facts);
    }

    /** The line without the facts that can tell which system made the file: {@code 2.5 s · verified}. */
    static String lengthOnly(@Nullable Loaded loaded) {
        if (loaded instanceof Recording recording) {
            return Units.duration(recording.lengthS()) + " · " + digestStatus(loaded);
        }
        return loaded instanceof Loaded.Unavailable ? "" : digestStatus(loaded);
    }

    private static String digestStatus(@Nullable Loaded loaded) {
        return loaded instanceof Loaded.Unavailable why
                ? FilePlaceholder.digestStatus(why.reason())
                : STRINGS.get(loaded == null ? "facts.checking" : "facts.verified");
    }

    private static List<String> of(Recording recording) {
        List<String> facts = new ArrayList<>(List.of(recording.file().format().id()));
        recording.video().ifPresent(video -> {
            facts.add(size(video.poster()));
            facts.add(STRINGS.get("facts.fps", video.reader().frameRate()));
        });
        facts.add(Units.duration(recording.lengthS()));
        if (recording.video().isEmpty()) {
            Facts sound = recording.file().facts();
            facts.add(STRINGS.get("facts.rate", sound.sampleRate() / 1000.0));
            facts.add(STRINGS.get("facts.channels", sound.channels()));
            recording.waveform().orElseThrow().lufs().ifPresent(lufs -> facts.add(STRINGS.get("facts.lufs", lufs)));
        } else if (recording.waveform().isEmpty()) {
            facts.add(STRINGS.get("facts.silent"));
        }
        return facts;
    }

    private static String size(Raster raster) {
        return raster.width() + "×" + raster.height();
    }
}
