package proofroom.core.media;

import java.util.Map;

/** How one family of formats is read. Each method throws {@link BrokenMediaException} where the file won't allow it. */
interface Decoder {
    /** Also checks as much of the file's structure as can be checked without decoding. */
    Facts facts();

    /** Asked only of a file whose facts say that it has one. */
    Picture picture();

    /** Asked only of a file whose facts say that it is animated. */
    default Frames frames() {
        throw new IllegalStateException("This format is never animated");
    }

    default Picture firstFrame() {
        Facts facts = facts();
        try (Frames frames = frames()) {
            frames.moveTo(0);
            return frames.picture(facts.width(), facts.height());
        }
    }

    default AudioReader audio(int sampleRate, int channels) {
        throw new BrokenMediaException("The file has no sound.");
    }

    default boolean storedAsShown() {
        return true;
    }

    default Map<String, String> texts() {
        return Map.of();
    }
}
