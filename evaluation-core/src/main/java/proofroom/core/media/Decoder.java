package proofroom.core.media;

import java.util.Map;

/** How one family of formats is read. Each method throws {@link BrokenMediaException} where the file won't allow it. */
interface Decoder {
    /** Also checks as much of the file's structure as can be checked without decoding. */
    Facts facts();

    /** Asked only of a file whose facts say that it has one. */
    Picture picture();

    /** Asked only of a file whose facts say that it is animated. */
    Frames frames();

    default AudioReader audio(int sampleRate, int channels) {
        throw new BrokenMediaException("The file has no sound.");
    }

    default Map<String, String> texts() {
        return Map.of();
    }
}
