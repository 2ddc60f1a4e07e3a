package proofroom.core.evaluator.image;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.MediaRecord;

/** One evaluation's reference pictures. Each is hashed once, and decoded once if a verdict is not in the cache. */
final class References {
    private final MediaGate gate;
    private final boolean withColours;
    private final boolean withDetail;
    private final Map<Path, Optional<MediaRecord>> records = new ConcurrentHashMap<>();
    private final Map<String, Decoded> decoded = new ConcurrentHashMap<>();

    References(MediaGate gate, boolean withColours, boolean withDetail) {
        this.gate = gate;
        this.withColours = withColours;
        this.withDetail = withDetail;
    }

    /** Empty where the file can't be read. */
    Optional<MediaRecord> record(Path file) {
        return records.computeIfAbsent(file, path -> {
            try {
                return Optional.of(gate.record(path, MediaRecord.Role.INPUT));
            } catch (IOException e) {
                return Optional.empty();
            }
        });
    }

    PictureFeatures features(MediaRecord reference) {
        return decoded.computeIfAbsent(reference.sha256(), digest -> new Decoded())
                .get(reference);
    }

    PictureFeatures featuresOf(MediaFile file) {
        return PictureFeatures.of(file.flattened(), withColours, withDetail);
    }

    /** Held softly: with a reference for each case, whole pictures would fill the memory. */
    private final class Decoded {
        private SoftReference<@Nullable PictureFeatures> kept = new SoftReference<>(null);

        synchronized PictureFeatures get(MediaRecord reference) {
            PictureFeatures features = kept.get();
            if (features == null) {
                try (MediaFile file = gate.open(reference)) {
                    features = featuresOf(file);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                kept = new SoftReference<>(features);
            }
            return features;
        }
    }
}
