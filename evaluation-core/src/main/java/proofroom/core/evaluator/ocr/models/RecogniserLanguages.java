package proofroom.core.evaluator.ocr.models;

import java.util.List;
import proofroom.core.evaluator.ocr.engine.Alphabet;

/** What a PP-OCR recogniser from a folder can read, which only its characters tell. */
record RecogniserLanguages(String modelName, String markerCharacters, List<String> languages) {
    /** The most specific first: the Chinese lists have accented Latin letters too. */
    private static final List<RecogniserLanguages> KNOWN = List.of(
            new RecogniserLanguages("ppocr-kor", "한국어", List.of("kor", "eng")),
            new RecogniserLanguages("ppocr", "这這ぬヌ", List.of("eng", "chi_sim", "chi_tra", "jpn")),
            new RecogniserLanguages("ppocr", "这", List.of("eng", "chi_sim")),
            new RecogniserLanguages(
                    "ppocr-latin", "ßéñ", List.of("eng", "deu", "fra", "spa", "ita", "por", "nld", "pol", "tur")));

    private static final RecogniserLanguages ENGLISH = new RecogniserLanguages("ppocr-eng", "", List.of("eng"));

    static RecogniserLanguages of(Alphabet alphabet) {
        return KNOWN.stream()
                .filter(reads -> alphabet.hasAll(reads.markerCharacters))
                .findFirst()
                .orElse(ENGLISH);
    }
}
