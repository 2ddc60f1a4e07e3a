package proofroom.core.media.gate;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Facts;
import proofroom.core.media.Format;
import proofroom.core.media.Picture;
import proofroom.core.media.pixels.PerceptualHash;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.MediaRecord.Role;
import proofroom.core.model.Message;

/**
 * What {@code media probe} says of a file, after decoding all of it. What does not apply, or was not reached, is null.
 *
 * @param phash of the picture on white; of a video, its first frame
 * @param error why the file can't be read or decoded
 */
public record Probe(
        String path,
        @Nullable Kind kind,
        @Nullable Format format,
        @Nullable Long bytes,
        @Nullable String sha256,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Double durationS,
        @Nullable String phash,
        @Nullable Message error) {
    /** Never throws for a file that is absent or broken: its entry says so. */
    public static Probe of(Path file) {
        try (MediaFile media = new MediaGate(Path.of(""), 0xFFFFFF).read(file, Role.OUTPUT)) {
            return of(file.toString(), media);
        } catch (IOException e) {
            Message error = e instanceof NoSuchFileException
                    ? Message.of("There is no such file.")
                    : Message.of("The file can't be read.");
            return new Probe(file.toString(), null, null, null, null, null, null, null, null, error);
        }
    }

    private static Probe of(String path, MediaFile media) {
        MediaRecord file = media.record();
        Format format = file.kind() == null ? null : media.format();
        try {
            Facts facts = media.facts();
            Picture picture = facts.hasPicture() ? media.flattened() : null;
            return new Probe(
                    path,
                    file.kind(),
                    format,
                    file.bytes(),
                    file.sha256(),
                    picture == null ? null : picture.width(),
                    picture == null ? null : picture.height(),
                    facts.animated() || facts.hasAudio() ? Math.round(media.durationS() * 1e4) / 1e4 : null,
                    picture == null ? null : PerceptualHash.of(picture).hex(),
                    null);
        } catch (BrokenMediaException e) {
            return new Probe(
                    path, file.kind(), format, file.bytes(), file.sha256(), null, null, null, null, e.message());
        }
    }
}
